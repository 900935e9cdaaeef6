import { range } from 'es-toolkit';
import { quantile } from '../../helpers/numbers';
import { colourDistance, colourOf } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { runsOf, type Stencil } from '../../pixels/regions';
import { USUAL_BLEND_PX } from '../keyer/unmix';

const BLEND = {
  scanLines: 96,
  /** The blend has ended once the colour changes by less than this share of what it has come, in a pixel. */
  settled: 0.04,
  /** Fainter edges than this, in RGB, say little. */
  leastContrast: 60,
  widestPx: 64,
  /** Shading can pass for a blend, so none is taken to be wider than this share of the picture's shorter side. */
  widestShare: 0.008,
  /** Lines cross most edges at a slant, so the true width is near the low end. */
  quantile: 0.3,
};

/** How far the background is blended into the figures, if that is further than usual. */
export function wideBlendOf(picture: Pixels, figure: Stencil): number | undefined {
  const { width, height } = picture;
  const widths: number[] = [];
  for (const y of range(BLEND.scanLines).map((line) =>
    Math.floor(((line + 0.5) * height) / BLEND.scanLines),
  )) {
    const row = figure.data.subarray(y * width, y * width + Math.max(0, width - BLEND.widestPx - 2));
    for (const [, from] of runsOf({ data: row, width: row.length, height: 1 })) {
      if (from === 0) continue;
      const [at, behind] = [y * width + from, colourOf(picture, y * width + from - 1)];
      const distanceAt = (steps: number): number => colourDistance(colourOf(picture, at + steps), behind);
      let steps = 1;
      while (steps < BLEND.widestPx && distanceAt(steps + 1) > (1 + BLEND.settled) * distanceAt(steps))
        steps++;
      if (distanceAt(steps) >= BLEND.leastContrast) widths.push(steps);
    }
  }
  const usual = widths.length > 0 ? quantile(widths, BLEND.quantile) : 0;
  const blendPx = Math.min(
    BLEND.widestPx,
    Math.ceil(1.3 * usual),
    Math.round(BLEND.widestShare * Math.min(width, height)),
  );
  return Math.min(usual, blendPx) > USUAL_BLEND_PX ? blendPx : undefined;
}
