import { greatestCommonDivisor } from '../helpers/numbers';
import { boundsOf, crop, words, type Pixels } from './pixels';

const MOST_COLOURS = 256;
const LARGEST_SPRITE_PX = 96;
/** A drop shadow or glass may add a level or two; anti-aliased edges add dozens. */
const MOST_ALPHA_LEVELS = 4;

/**
 * How many image pixels make one drawn pixel: 1 for pixel art at its own size, 4 when it was saved
 * at 400%. Null for anything else. `art` must be cropped tight, so that it starts on a block's corner.
 */
export function pixelArtBlock(art: Pixels): number | null {
  const all = words(art);
  const [colours, alphas] = [new Set<number>(), new Set<number>()];
  let block = greatestCommonDivisor(art.width, art.height);
  for (let y = 0, at = 0; y < art.height; y++) {
    for (let x = 0; x < art.width; x++, at++) {
      if (y > 0 && all[at] !== all[at - art.width]) block = greatestCommonDivisor(y, block);
      if (x > 0 && all[at] === all[at - 1]) continue;
      block = greatestCommonDivisor(x, block);
      colours.add(all[at]);
      alphas.add(art.data[at * 4 + 3]);
    }
    if (colours.size > MOST_COLOURS || alphas.size > MOST_ALPHA_LEVELS) return null;
  }
  // Any picture has this few colours once it has been a GIF.
  const isShaded = colours.size > MOST_COLOURS / 4 && Math.max(art.width, art.height) > LARGEST_SPRITE_PX;
  return block === 1 && isShaded ? null : block;
}

/** `pixelArtBlock`, for art that need not be cropped. */
export function blockSizeOf(art: Pixels): number | null {
  const tight = boundsOf(art);
  return tight && pixelArtBlock(crop(art, tight));
}

export const isPixelArt = (art: Pixels): boolean => blockSizeOf(art) !== null;
