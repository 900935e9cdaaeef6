// The keyer as versions 1 and 2 had it. Its pixels must never change, so it shares no code with today's.
import type { Matte } from '../../cutout/matte/matte';
import { clearHiddenColour, crop, words, type Pixels } from '../../pixels/pixels';
import { clipRuns } from '../../pixels/regions';
import type { OldArt } from '../version2';
import { applyMatte } from './applyMatte';
import { removeBackground } from './removeBackground';

/** The pixels of a piece of art: cropped from its picture, and keyed or matted. */
export function cutArt(picture: Pixels, art: OldArt, matte?: Matte): Pixels {
  const pixels = crop(picture, art.crop);
  if (matte) applyMatte(pixels, matte, art.crop);
  else if (art.background) removeBackground(pixels, art.background, art);
  const all = words(pixels);
  for (const [y, from, to] of clipRuns(art.without ?? [], art.crop)) {
    const start = (y - art.crop.y) * pixels.width - art.crop.x;
    all.fill(0, start + from, start + to);
  }
  clearHiddenColour(pixels);
  return pixels;
}
