// Sampling would break a turned line of single pixels into dots, so such lines are drawn again from point to point.
import { range } from 'es-toolkit';
import { centreOfPixel, pixelAt } from '../../pixels/depths';
import { alphaAt, crop, wholeOf, words, type Pixels, type Point } from '../../pixels/pixels';
import { between, minus, plus } from '../../pixels/vectors';

const SIDES = [-1, 1].flatMap((step) => [
  { x: step, y: 0 },
  { x: 0, y: step },
]);
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

export interface ThinLines {
  /** The picture without them. */
  readonly solids: Pixels;
  /** From each of their pixels to itself, and to those that it hangs on to. */
  readonly links: readonly { readonly from: Point; readonly to: Point; readonly colour: number }[];
}

/** A pixel is thin if it is in no filled square of four. */
export function thinLinesOf(picture: Pixels): ThinLines {
  const isFilled = (point: Point): boolean => alphaAt(picture, point) > 0;
  const isThin = (point: Point): boolean =>
    isFilled(point) &&
    !CORNERS.some(({ x, y }) =>
      [
        { x, y },
        { x, y: 0 },
        { x: 0, y },
      ].every((step) => isFilled(plus(point, step))),
    );
  const solids = crop(picture, wholeOf(picture));
  const [drawn, left] = [words(picture), words(solids)];
  const thin = range(drawn.length).filter((pixel) => drawn[pixel] && isThin(centreOfPixel(picture, pixel)));
  for (const pixel of thin) left[pixel] = 0;
  const links = thin.flatMap((pixel) => {
    const from = centreOfPixel(picture, pixel);
    const touched = [...SIDES, ...CORNERS].map((step) => plus(from, step)).filter(isFilled);
    const root = touched.filter((point) => !isThin(point)).slice(0, 1);
    return [from, ...touched.filter(isThin), ...root].map((to) => ({ from, to, colour: drawn[pixel] }));
  });
  return { solids, links };
}

/** Colours the pixel at `from`, and any clear ones on the way to `to`. */
export function drawLink(target: Pixels, from: Point, to: Point, colour: number): void {
  const [start, end] = [from, to].map(({ x, y }) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 }));
  const [written, { x, y }] = [words(target), minus(end, start)];
  const steps = Math.max(Math.abs(x), Math.abs(y));
  for (const step of range(1, steps + 1))
    written[pixelAt(target, between(start, end, step / steps))] ||= colour;
  written[pixelAt(target, start)] = colour;
}
