import { setCells } from '../atlas/edits/cells';
import { moved, placed } from '../atlas/edits/placement';
import { outOfFit } from '../atlas/fit';
import { toCellPoint } from '../atlas/frameSpace';
import { unposed, type Edit, type Frame, type Picture } from '../atlas/project';
import { nextTakeId, pictureOf } from '../atlas/takes';
import type { Figure } from '../cutout/figure';
import { reducedBy } from '../cutout/reduction';
import { sizeOf, type Shape } from '../cutout/shape';
import type { ReadTake } from '../import/take';
import { fillsCellExactly, untouched } from '../motion/keepOffsets';
import { bottomOf, sameRect } from '../pixels/geometry';
import { wholeOf, type Point } from '../pixels/pixels';
import { times } from '../pixels/vectors';

/** Gives a cell the one figure of `take`. The frame that was there goes to the tray. */
export function replaceArt(cell: number, { name, pictures, lines }: ReadTake, oldShape: Shape | null): Edit {
  return (project) => {
    const [old, [figure], id] = [project.cells[cell], lines.flat(), nextTakeId(project)];
    const oldCanvas = old && pictureOf(project, old);
    const asItLies = { ...outOfFit(untouched(figure), project.fit), take: id };
    const frame = old && oldCanvas ? withNewArt(old, oldCanvas, oldShape, figure, asItLies) : asItLies;
    return setCells([[cell, frame]])({ ...project, takes: [...project.takes, { id, name, pictures }] });
  };
}

/** `old`, showing another figure: where that was drawn if it is on the same canvas, and else at the old one's size and place. */
function withNewArt(
  old: Frame,
  oldCanvas: Picture,
  oldShape: Shape | null,
  figure: Figure,
  asItLies: Frame,
): Frame {
  const { name, art, shape, canvas } = figure;
  const fresh = { name, take: asItLies.take, art, placement: old.placement };
  const centredAt = (frame: Frame, point: Point, target: Point): Frame => {
    const now = toCellPoint(frame, point);
    return moved(frame, target.x - now.x, target.y - now.y);
  };
  if (sameRect(wholeOf(canvas), wholeOf(oldCanvas.fullSize ?? oldCanvas)) || !oldShape) {
    const by = reducedBy(oldCanvas);
    const asLarge = placed(fresh, { scale: old.placement.scale / by });
    return centredAt(asLarge, art.crop, toCellPoint(unposed(old), times(art.crop, 1 / by)));
  }
  if (fillsCellExactly(figure)) return asItLies;
  const sized = placed(fresh, { scale: sizeOf(oldShape) / sizeOf(shape), crisp: false });
  return centredAt(
    sized,
    { x: shape.centreX, y: bottomOf(shape.box) },
    { x: oldShape.centreX, y: bottomOf(oldShape.box) },
  );
}
