import type { ReactNode } from 'react';
import { Circle, Group, Line, Rect } from 'react-konva';
import { bareCells } from '../../../atlas/renderedCell';
import { cycleOfCell } from '../../../atlas/rows';
import { centreOf } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { onScreen, zoomOnPet } from '../../model/camera';
import { brushOf } from '../../model/tools';
import { editor } from '../../page/editor';
import { useCamera, useFeedback, useRendered, useTools, useView } from '../../page/hooks';
import type { Palette } from '../../parts/palette';
import { handlesOf } from '../handles';

/** What is drawn over the art to help with handling it: handles, landmarks, the row's trail and the brush. */
export function CellAids({ palette }: { readonly palette: Palette }): ReactNode {
  const camera = useCamera();
  const cells = useRendered((rendered) => bareCells(rendered.cells));
  const hasLayer = useView(({ layer }) => layer !== null);
  const selected = useView((view) => view.cells);
  const { tool, sizes, landmarks, showsTrail, marked } = useTools();
  const brushAt = useFeedback((feedback) => feedback.brushAt);
  const { openedCell } = camera;
  const middleOf = (cell: number, { x, y }: Point): Point =>
    onScreen(cell, { x: x + 0.5, y: y + 0.5 }, camera);
  const handles =
    !hasLayer && !marked && (openedCell === null || tool === 'move')
      ? handlesOf(selected, cells, camera)
      : null;
  const knob = { fill: palette.panel, stroke: palette.accent, strokeWidth: 1.5 };
  const kind = brushOf(tool);

  const stops =
    openedCell !== null && (showsTrail || landmarks.size > 0) ? cycleOfCell(editor.project, openedCell) : [];
  const trail = stops.flatMap((cell) => {
    const box = cells[cell]?.box;
    const point = landmarks.get(cell) ?? (showsTrail && box ? centreOf(box) : null);
    return point ? [{ cell, ...middleOf(openedCell ?? cell, point) }] : [];
  });

  return (
    <>
      {handles && (
        <Group>
          <Rect {...handles.outline} stroke={palette.accent} strokeWidth={1} opacity={0.6} />
          <Line
            points={[handles.turn.x, handles.turn.y, handles.turn.x, handles.outline.y]}
            stroke={palette.accent}
            strokeWidth={1}
          />
          <Circle {...handles.turn} radius={4} {...knob} />
          {[...handles.corners, ...handles.sides].map(({ x, y }, at) => (
            <Rect key={at} x={x - 3} y={y - 3} width={6} height={6} {...knob} />
          ))}
        </Group>
      )}
      {trail.length > 1 && (
        <Line
          points={trail.flatMap(({ x, y }) => [x, y])}
          closed
          stroke={palette.accent}
          strokeWidth={1.5}
          dash={[4, 3]}
        />
      )}
      {trail.map(({ cell, x, y }) => (
        <Circle
          key={cell}
          x={x}
          y={y}
          radius={cell === openedCell ? 5 : 3}
          {...knob}
          fill={cell === openedCell ? palette.accent : palette.panel}
        />
      ))}
      {[...landmarks].map(([cell, point]) => (
        <Circle key={cell} {...middleOf(cell, point)} radius={8} stroke={palette.error} strokeWidth={2} />
      ))}
      {kind && brushAt && openedCell !== null && (
        <Circle
          {...brushAt}
          radius={Math.max(2, (sizes[kind] * zoomOnPet(camera)) / 2)}
          stroke={palette.text}
          strokeWidth={1}
        />
      )}
    </>
  );
}
