import { range, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Circle, Group, Line, Rect, Shape, Text } from 'react-konva';
import { rectOn } from '../../../atlas/board';
import { CELL } from '../../../atlas/grid';
import { layerOf, unsureCells } from '../../../atlas/style/layers';
import { pinInCell } from '../../../atlas/style/look';
import { present } from '../../../helpers/lists';
import { perObject } from '../../../helpers/perObject';
import { centreOf, inset, shifted } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { regionOf, stencilOf, type Run } from '../../../pixels/regions';
import { carried, composed, inverseOf, shiftBy, type Similarity } from '../../../pixels/similarity';
import { onScreen, toScreen, type Camera } from '../../model/camera';
import { gripsOf, heldNow } from '../../model/verbs/held';
import { editor } from '../../page/editor';
import { useCamera, useFeedback, useProject, useTools, useView } from '../../page/hooks';
import type { Palette } from '../../parts/palette';

/** The sides of the pixels that lie on the rim of `runs`, each as its two ends. */
const rimOf = perObject((runs: readonly Run[]): Point[][] => {
  const area = inset(regionOf(runs).box, -1);
  const { data, width } = stencilOf(runs, area);
  return range(width + 1, data.length).flatMap((pixel) => {
    const [x, y] = [area.x + (pixel % width), area.y + Math.floor(pixel / width)];
    return present([
      data[pixel] !== data[pixel - 1] && [
        { x, y },
        { x, y: y + 1 },
      ],
      data[pixel] !== data[pixel - width] && [
        { x, y },
        { x: x + 1, y },
      ],
    ]);
  });
});

const flat = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

/** The lasso as it is drawn, the handles of a layer or a marked part, and the frames where tracking is unsure. */
export function HeldMarks({ palette }: { readonly palette: Palette }): ReactNode {
  const [camera, project] = [useCamera(), useProject()];
  const id = useView((view) => view.layer);
  // What is in hand goes by the selected cells too.
  useView((view) => view.cells);
  const { marked } = useTools();
  const [lasso, heldAt] = [
    useFeedback((feedback) => feedback.lasso),
    useFeedback((feedback) => feedback.heldAt),
  ];
  const held = heldNow(editor);
  const spot = heldAt ?? held?.spot;
  const grips = held && spot && gripsOf(held, spot, camera);
  const [layer, frame] = [layerOf(project, id), held && project.cells[held.cell]];
  const pin = layer && frame && !heldAt && pinInCell(frame, layer);
  const knob = { fill: palette.panel, stroke: palette.accent, strokeWidth: 1.5 };
  const unsure = uniq(
    (layer ? [layer] : (project.layers ?? [])).flatMap((each) => unsureCells(project, each.id)),
  ).filter((cell) => cell === (camera.openedCell ?? cell));

  return (
    <>
      {unsure.map((cell) => {
        const { x, y } = toScreen(shifted(rectOn(camera.board, cell), CELL.width, 0), camera);
        return (
          <Group key={cell} x={x - 11} y={y + 11} opacity={layer ? 1 : 0.6}>
            <Circle radius={7} fill={palette.warning} />
            <Text
              text="?"
              x={-7}
              y={-5}
              width={14}
              align="center"
              fontSize={11}
              fontStyle="bold"
              fill={palette.panel}
            />
          </Group>
        );
      })}
      {lasso && (
        <Line
          points={flat(lasso.map((point) => onScreen(camera.openedCell ?? 0, point, camera)))}
          closed
          stroke={palette.accent}
          strokeWidth={1.5}
          dash={[5, 3]}
        />
      )}
      {marked && !layer && held && spot && (
        <Rim
          runs={marked.shape}
          cell={held.cell}
          by={composed(spot, inverseOf(shiftBy(centreOf(marked.patch.crop))))}
          camera={camera}
        />
      )}
      {grips && (
        <Group>
          <Line points={flat(grips.corners)} closed stroke={palette.accent} strokeWidth={1} opacity={0.7} />
          <Line points={flat([grips.top, grips.knob])} stroke={palette.accent} strokeWidth={1} />
          <Circle {...grips.knob} radius={4} {...knob} />
          {grips.corners.map(({ x, y }, at) => (
            <Rect key={at} x={x - 3} y={y - 3} width={6} height={6} {...knob} />
          ))}
        </Group>
      )}
      {pin && held && (
        <Circle
          {...onScreen(held.cell, pin, camera)}
          radius={3.5}
          fill={palette.accent}
          stroke={palette.panel}
          strokeWidth={1.5}
        />
      )}
    </>
  );
}

interface RimProps {
  readonly runs: readonly Run[];
  readonly cell: number;
  /** Takes the runs into the cell. */
  readonly by: Similarity;
  readonly camera: Camera;
}

/** Dark inside light, so that it shows on any art. */
function Rim({ runs, cell, by, camera }: RimProps): ReactNode {
  const sides = rimOf(runs).map((ends) => ends.map((end) => onScreen(cell, carried(by, end), camera)));
  return [
    { stroke: '#fff', strokeWidth: 3 },
    { stroke: '#111', strokeWidth: 1 },
  ].map((line) => (
    <Shape
      key={line.stroke}
      {...line}
      sceneFunc={(context, shape) => {
        context.beginPath();
        for (const [from, to] of sides) {
          context.moveTo(from.x, from.y);
          context.lineTo(to.x, to.y);
        }
        context.strokeShape(shape);
      }}
    />
  ));
}
