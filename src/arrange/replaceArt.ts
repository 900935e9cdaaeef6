import { moved, placed } from '../atlas/edits/placement';
import { toCellPoint } from '../atlas/frameSpace';
import type { Frame } from '../atlas/project';
import { bottomOf, sameRect } from '../pixels/geometry';
import { wholeOf, type Point, type Size } from '../pixels/pixels';
import type { Figure } from '../cutout/figure';
import { fillsCellExactly, untouched } from '../motion/keepOffsets';
import { sizeOf, type Shape } from '../cutout/shape';

/** `old`, showing another figure: where that was drawn if it is on the same canvas, and else at the old one's size and place. */
export function withNewArt(old: Frame, oldCanvas: Size, oldShape: Shape | null, figure: Figure): Frame {
  const { name, art, shape, canvas } = figure;
  const fresh = { name, art, placement: old.placement };
  const centredAt = (frame: Frame, point: Point, target: Point): Frame => {
    const now = toCellPoint(frame, point);
    return moved(frame, target.x - now.x, target.y - now.y);
  };
  if (sameRect(wholeOf(canvas), wholeOf(oldCanvas)) || !oldShape)
    return centredAt(fresh, art.crop, toCellPoint(old, art.crop));
  if (fillsCellExactly(figure)) return untouched(figure);
  const sized = placed(fresh, { scale: sizeOf(oldShape) / sizeOf(shape), crisp: false });
  return centredAt(
    sized,
    { x: shape.centreX, y: bottomOf(shape.box) },
    { x: oldShape.centreX, y: bottomOf(oldShape.box) },
  );
}
