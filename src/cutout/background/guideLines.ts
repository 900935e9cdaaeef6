// A generator may copy a kit's guide, which is drawn in a shade of the key, and may darken it as it does.
import { quantile } from '../../helpers/numbers';
import { colourDistance, colourOf, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { distanceFromKey, type Key } from '../keyer/recipe';

const GUIDE = {
  scanlines: 48,
  /** A scanline crosses at least this many lines on average, none wider than this share of the picture. */
  leastCrossings: 1,
  widest: 0.02,
  /** A line lies this near the way from the key to black, and between these distances from the key. */
  offShade: 22,
  faintest: 20,
  darkest: 120,
};

/** How far from the key such lines are, or zero if there are none. Within `noise` of the key is the key. */
export function shadeOfLines(picture: Pixels, key: Colour, noise: number): number {
  const shades: Key = [key, [0, 0, 0]];
  const depths: number[] = [];
  const step = Math.ceil(picture.height / GUIDE.scanlines);
  for (let y = 0; y < picture.height; y += step) {
    let [width, depth] = [0, 0];
    for (let at = y * picture.width; at < (y + 1) * picture.width; at++) {
      const colour = colourOf(picture, at);
      const distance = colourDistance(colour, key);
      if (distance > noise) {
        width++;
        depth =
          depth > GUIDE.darkest || distanceFromKey(shades, colour) > GUIDE.offShade
            ? Infinity
            : Math.max(depth, distance);
        continue;
      }
      if (
        width > 1 &&
        width <= GUIDE.widest * picture.width &&
        depth >= GUIDE.faintest &&
        depth <= GUIDE.darkest
      )
        depths.push(depth);
      [width, depth] = [0, 0];
    }
  }
  return depths.length >= (GUIDE.leastCrossings * picture.height) / step ? quantile(depths, 0.9) : 0;
}
