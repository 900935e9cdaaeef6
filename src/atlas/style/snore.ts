// The z's over a made-up sleep. They are no part of the art, so no check takes them for specks.
import { clamp, range } from 'es-toolkit';
import { ramp, smallest } from '../../helpers/numbers';
import type { Colour } from '../../pixels/colour';
import { distanceBetween, inset, rectAround } from '../../pixels/geometry';
import { blendPixel } from '../../pixels/painting';
import { createPixels, type Point } from '../../pixels/pixels';
import { between, minus, plus, times } from '../../pixels/vectors';
import type { Sprite } from '../drawing';

export interface Snore extends Point {
  /** How far the z's have come on their way, from 0 to 1. */
  readonly share: number;
  /** Of a cell's pixel, in those that are drawn. */
  readonly scale: number;
  readonly isCrisp: boolean;
}

const Z_COUNT = 3;
/** In cell pixels: from the first z to where the last fades, and their sizes there. */
export const SNORE = { way: { x: 22, y: -34 }, leastSize: 6, mostSize: 15 };
const INKS: readonly { colour: Colour; halfWidth: number }[] = [
  { colour: [44, 56, 102], halfWidth: 2.3 },
  { colour: [214, 230, 255], halfWidth: 1.1 },
];

function gapToLine(point: Point, from: Point, to: Point): number {
  const [along, off] = [minus(to, from), minus(point, from)];
  const share = clamp((off.x * along.x + off.y * along.y) / (along.x ** 2 + along.y ** 2), 0, 1);
  return distanceBetween(point, between(from, to, share));
}

export function drawSnore({ share, scale, isCrisp, ...start }: Snore): Sprite {
  const area = inset(
    rectAround([start, plus(start, times(SNORE.way, scale))]),
    -Math.ceil(scale * SNORE.mostSize),
  );
  const pixels = createPixels(area.width, area.height);
  for (const come of range(Z_COUNT).map((z) => (z + share) / Z_COUNT)) {
    const middle = minus(plus(start, times(SNORE.way, scale * come)), area);
    const half = (scale * (SNORE.leastSize + come * (SNORE.mostSize - SNORE.leastSize))) / 2;
    const corners = [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ].map(([x, y]) => plus(middle, times({ x, y }, half)));
    const opacity = isCrisp ? 1 : Math.min(ramp(come, -0.08, 0.12), ramp(come, 1.05, 0.8));
    for (const { colour, halfWidth } of INKS)
      for (const y of range(area.height))
        for (const x of range(area.width)) {
          const gap = smallest(
            range(3).map((at) => gapToLine({ x: x + 0.5, y: y + 0.5 }, corners[at], corners[at + 1])),
          );
          const cover = clamp(Math.max(0.5, scale * halfWidth * (0.7 + 0.4 * come)) + 0.5 - gap, 0, 1);
          blendPixel(pixels, x, y, colour, opacity * (isCrisp ? Math.round(cover) : cover));
        }
  }
  return { pixels, offset: { x: area.x, y: area.y } };
}
