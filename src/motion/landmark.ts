// Follows a detail, such as a nose, from one frame to the others.
import { changeFrames, moved } from '../atlas/edits/placement';
import type { Edit } from '../atlas/project';
import { inset } from '../pixels/geometry';
import { crop, wholeOf, type Pixels, type Point } from '../pixels/pixels';

const PATCH_RADIUS_PX = 11;
const SEARCH_PX = 96;
const COARSE_STEP_PX = 2;

/** The point of `frame` that looks most as `model` does round `point`. */
export function findLandmark(model: Pixels, point: Point, frame: Pixels): Point {
  const side = 2 * PATCH_RADIUS_PX + 1;
  const patch = premultiplied(
    crop(model, {
      x: Math.floor(point.x) - PATCH_RADIUS_PX,
      y: Math.floor(point.y) - PATCH_RADIUS_PX,
      width: side,
      height: side,
    }),
  );
  const padded = crop(frame, inset(wholeOf(frame), -PATCH_RADIUS_PX));
  const field = premultiplied(padded);

  const best = { x: 0, y: 0, cost: Infinity };
  const search = (centre: Point, reach: number, step: number): void => {
    best.cost = Infinity;
    for (
      let y = Math.max(0, centre.y - reach);
      y <= Math.min(frame.height - 1, centre.y + reach);
      y += step
    ) {
      for (
        let x = Math.max(0, centre.x - reach);
        x <= Math.min(frame.width - 1, centre.x + reach);
        x += step
      ) {
        // Of two details that look alike, such as eyes, the nearer is the same one.
        let cost = (12 * Math.hypot(x - point.x, y - point.y)) / step ** 2;
        for (let row = 0; row < side && cost < best.cost; row += step) {
          for (let column = 0; column < side; column += step) {
            const [here, there] = [(row * side + column) * 4, ((y + row) * padded.width + x + column) * 4];
            for (let channel = 0; channel < 4; channel++)
              cost += Math.abs(patch[here + channel] - field[there + channel]);
          }
        }
        if (cost < best.cost) Object.assign(best, { x, y, cost });
      }
    }
  };
  search({ x: Math.floor(point.x), y: Math.floor(point.y) }, SEARCH_PX, COARSE_STEP_PX);
  search({ ...best }, 2 * COARSE_STEP_PX, 1);
  return { x: best.x, y: best.y };
}

function premultiplied({ data }: Pixels): Uint8ClampedArray {
  return data.map((value, at) => (at % 4 === 3 ? value : (value * data[at | 3]) / 255));
}

export type Axes = 'both' | 'x' | 'y';

/** Moves each frame so that its landmark comes to where that of `anchor` is. */
export function alignOnLandmarks(marks: ReadonlyMap<number, Point>, anchor: number, axes: Axes): Edit {
  return changeFrames([...marks.keys()], (frame, cell) => {
    const [to, from] = [marks.get(anchor), marks.get(cell)];
    return to && from
      ? moved(frame, axes === 'y' ? 0 : to.x - from.x, axes === 'x' ? 0 : to.y - from.y)
      : frame;
  });
}
