// Where two colours meet, a soft edge holds some of each. When one is changed, the edge must follow.
import { range } from 'es-toolkit';
import { colourOf, type Colour } from './colour';
import { words, type Pixels } from './pixels';

const BLEND = {
  /** Between the two sides, in RGB. */
  leastContrast: 60,
  /** How far a pixel may lie off the line between them, as a share of that line. */
  mostStray: 0.15,
  /** A pixel that has less than this of either side is that of the other. */
  leastShare: 0.06,
  /** A soft edge is up to this many pixels from its sides. */
  reachPx: 2,
};

/** Mixes each pixel of `after` afresh that was, in `before`, a blend of a side that changed and one that did not. */
export function withBlendsRemixed(
  before: Pixels,
  after: Pixels,
  mayChange: (colour: Colour) => boolean,
): Pixels {
  const { width, height, data } = before;
  const [was, is] = [words(before), words(after)];
  const result = after.data.slice();
  const steps = range(1, BLEND.reachPx + 1).flatMap((far) => [
    far,
    far * width,
    far * (width + 1),
    far * (width - 1),
  ]);
  for (let y = BLEND.reachPx; y < height - BLEND.reachPx; y++) {
    for (let x = BLEND.reachPx, pixel = y * width + x; x < width - BLEND.reachPx; x++, pixel++) {
      if (data[4 * pixel + 3] === 0) continue;
      let best: (Blend & { step: number }) | undefined;
      for (const step of steps) {
        const one = pixel - step;
        const other = pixel + step;
        if (
          (was[one] === is[one]) === (was[other] === is[other]) ||
          !data[4 * one + 3] ||
          !data[4 * other + 3]
        )
          continue;
        const blend = blendOf(data, 4 * pixel, 4 * step);
        if (blend && blend.contrast > (best?.contrast ?? 0)) best = { ...blend, step };
      }
      if (!best || !mayChange(colourOf(before, pixel))) continue;
      for (let at = 4 * pixel; at < 4 * pixel + 3; at++) {
        const [one, other] = [at - 4 * best.step, at + 4 * best.step];
        result[at] =
          data[at] +
          (1 - best.share) * (after.data[one] - data[one]) +
          best.share * (after.data[other] - data[other]);
      }
    }
  }
  return { ...after, data: result };
}

interface Blend {
  /** Of the second side. */
  readonly share: number;
  readonly contrast: number;
}

/** For the pixel at `at` of the data, between those that are `step` before and after it. */
function blendOf(data: Pixels['data'], at: number, step: number): Blend | undefined {
  let span = 0;
  let along = 0;
  let gone = 0;
  for (let channel = at; channel < at + 3; channel++) {
    const whole = data[channel + step] - data[channel - step];
    const own = data[channel] - data[channel - step];
    span += whole * whole;
    along += own * whole;
    gone += own * own;
  }
  const share = along / span;
  const isBetween =
    span >= BLEND.leastContrast ** 2 && share > BLEND.leastShare && share < 1 - BLEND.leastShare;
  return isBetween && gone - share * along <= BLEND.mostStray ** 2 * span
    ? { share, contrast: span }
    : undefined;
}
