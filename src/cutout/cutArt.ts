import { clearHiddenColour, crop, words, type Pixels } from '../pixels/pixels';
import { clipRuns } from '../pixels/regions';
import type { Cut } from './cut';
import { removeBackground } from './keyer/removeBackground';
import { applyMatte, type Matte } from './matte/matte';

/** A figure's pixels: cropped from its picture, and keyed or matted. */
export function cutArt(picture: Pixels, cut: Cut, matte?: Matte): Pixels {
  const pixels = crop(picture, cut.crop);
  if (matte) applyMatte(pixels, matte, cut.crop);
  else if (cut.background) removeBackground(pixels, cut.background, cut);
  const all = words(pixels);
  for (const [y, from, to] of clipRuns(cut.without ?? [], cut.crop)) {
    const start = (y - cut.crop.y) * pixels.width - cut.crop.x;
    all.fill(0, start + from, start + to);
  }
  clearHiddenColour(pixels);
  return pixels;
}
