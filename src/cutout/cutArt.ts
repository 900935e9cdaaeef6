import type { Art } from '../atlas/project';
import { clearHiddenColour, crop, words, type Pixels } from '../pixels/pixels';
import { clipRuns } from '../pixels/regions';
import { removeBackground } from './keyer/removeBackground';
import { applyMatte, type Matte } from './matte/matte';

/** The pixels of a piece of art: cropped from its picture, and keyed or matted. The compositor retouches it. */
export function cutArt(picture: Pixels, art: Art, matte?: Matte): Pixels {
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
