// Edits that make a flat thing sit better: a mask that lets the pet pass in front of it, and a view of it from the side.
import { pick } from 'es-toolkit';
import { centreOf } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { runsOf, stamp, stencilOf, type Run } from '../../pixels/regions';
import { carried, composed, inverseOf, shiftBy } from '../../pixels/similarity';
import { rowOfAction, SIDE_RUNS, standardCells } from '../actions';
import { inOrder, type Edit, type Project } from '../project';
import type { RenderedCell } from '../renderedCell';
import { strokeRuns } from '../touches';
import { WHOLE_PET } from './edits';
import {
  addLayer,
  changeLayer,
  layerOf,
  nextLayerId,
  wearHereAs,
  wearThroughout,
  type Thing,
} from './layers';
import { wornAt } from './look';

/** A brush stroke in a cell, `size` wide, that masks a layer or unmasks it. With `isHere`, in that frame alone. */
export function brushMask(
  id: number,
  cell: number,
  path: readonly Point[],
  { size, masks, isHere }: { readonly size: number; readonly masks: boolean; readonly isHere: boolean },
): Edit {
  return (project) => {
    const worn = wornAt(project, cell).find(({ layer }) => layer.id === id);
    if (!worn) return project;
    const { crop: area } = worn.layer.art;
    const toPicture = composed(shiftBy(centreOf(area)), inverseOf(worn.spot));
    const stroke = strokeRuns(
      path.map((point) => carried(toPicture, point)),
      size / 2 / worn.spot.scale,
    );
    const brushed = (before: readonly Run[] = []): Run[] => {
      const stencil = stencilOf(before, area);
      stamp(stencil, stroke, Number(masks), area);
      return runsOf(stencil, area);
    };
    const own = project.cells[cell]?.style?.wearsAs?.[id]?.mask;
    return inOrder(
      isHere || own ? wearHereAs(id, cell, { mask: brushed(worn.layer.mask) }) : inOrder(),
      isHere ? inOrder() : changeLayer(id, { mask: brushed(layerOf(project, id)?.mask) }),
    )(project);
  };
}

/** The cell that a side view is first placed in. Undefined if the pet does not run in that layer. */
export const turnedCellOf = (project: Project, id: number): number | undefined =>
  standardCells(rowOfAction('running-right')).find((cell) =>
    wornAt(project, cell).some(({ layer }) => layer.id === id),
  );

/** A cap is longer from the side, but not by more than this. */
const MOST_WIDER = 1.3;

/** `thing` faces right. It takes the layer's place, at its height, in both runs. */
export function addSideView(id: number, thing: Thing, cell: number, bare: RenderedCell): Edit {
  return (project) => {
    const [front, sideId] = [
      wornAt(project, cell).find(({ layer }) => layer.id === id),
      nextLayerId(project),
    ];
    if (!front) return project;
    const { layer, spot } = front;
    const scale =
      spot.scale *
      Math.min(
        layer.art.crop.height / thing.art.crop.height,
        (MOST_WIDER * layer.art.crop.width) / thing.art.crop.width,
      );
    return inOrder(
      addLayer({ ...thing, ...pick(layer, ['isBehind', 'staysReadable']), sideOf: id }, cell, bare, {
        ...spot,
        scale,
        mirrored: false,
      }),
      wearThroughout(WHOLE_PET, sideId, false),
      ...SIDE_RUNS.map((run) => wearThroughout({ of: 'row', row: rowOfAction(run) }, sideId, true)),
    )(project);
  };
}
