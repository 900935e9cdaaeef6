import { median } from 'es-toolkit';
import type { RenderedCells } from '../atlas/compositor';
import { changeFrames } from '../atlas/edits/placement';
import { LOOK_CELLS } from '../atlas/grid';
import type { Edit } from '../atlas/project';
import { shapeOfCell, sizeOf, type Shape } from '../cutout/shape';
import { present } from '../helpers/lists';
import { bottomOf } from '../pixels/geometry';
import { refitted } from './steady/makeSteady';

interface Jump {
  readonly shiftPx: number;
  /** The larger area over the smaller. */
  readonly areaRatio: number;
}

/** Judged by the feet and the body's mass, since ears and a turning head move the outline by right. */
export function jumpBetween(a: Shape, b: Shape): Jump {
  const shiftPx = Math.max(Math.abs(bottomOf(a.body) - bottomOf(b.body)), Math.abs(a.centreX - b.centreX));
  return { shiftPx, areaRatio: Math.max(a.area / b.area, b.area / a.area) };
}

/** Just over hatch-pet's limits for neighbouring looks, which are 8 px and 1.15 in measure_direction_continuity.py. */
export const isLookJump = ({ shiftPx, areaRatio }: Jump): boolean => shiftPx > 8.5 || areaRatio > 1.17;

/** Brings every look to the size and place that is usual among them. */
export function evenOutLooks(rendered: RenderedCells): Edit {
  const shapes = present(LOOK_CELLS.map((cell) => shapeOfCell(rendered[cell])));
  return changeFrames(LOOK_CELLS, (frame, cell) => {
    const shape = shapeOfCell(rendered[cell]);
    if (!shape) return frame;
    const wanted = median(shapes.map(sizeOf)) / sizeOf(shape);
    const scale = Math.abs(wanted - 1) < 0.025 ? 1 : wanted;
    const x = median(shapes.map(({ centreX }) => centreX)) - shape.centreX * scale;
    return refitted(frame, {
      scale,
      x,
      y: median(shapes.map(({ body }) => bottomOf(body))) - bottomOf(shape.body) * scale,
    });
  });
}
