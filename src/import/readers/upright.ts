import { range } from 'es-toolkit';
import { viewOf, type Bytes } from '../../helpers/bytes';
import { hasText } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { warp, type PullBack } from '../../pixels/warp';
import type { Clip } from './clip';
import { firstPart } from './containers';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** The clip of a PNG or a WebP, turned as the file's EXIF tag says. Other formats' decoders turn the picture themselves. */
export function upright(clip: Clip, bytes: Bytes): Clip {
  const exif = firstPart(bytes, 'eXIf', 'EXIF');
  // Some writers keep the prefix that it has in a JPEG.
  const orientation = exif ? orientationIn(exif.subarray(hasText(exif, 0, 'Exif\0\0') ? 6 : 0)) : 1;
  if (orientation < 2 || orientation > 8) return clip;
  async function* frames(): AsyncIterable<Pixels> {
    for await (const frame of clip.frames()) yield oriented(frame, orientation);
  }
  return { ...clip, ...(orientation >= 5 && { width: clip.height, height: clip.width }), frames };
}

/** CIPA DC-008, section 4.6. Data that is cut short turns nothing. */
function orientationIn(exif: Bytes): number {
  if (exif.length < 8) return 1;
  const [view, isLittle] = [viewOf(exif), hasText(exif, 0, 'II')];
  const first = view.getUint32(4, isLittle) + 2;
  const count = first <= exif.length ? view.getUint16(first - 2, isLittle) : 0;
  const entry = range(count)
    .map((at) => first + at * ENTRY_BYTES)
    .find((at) => at + ENTRY_BYTES <= exif.length && view.getUint16(at, isLittle) === ORIENTATION_TAG);
  return entry === undefined ? 1 : view.getUint16(entry + 8, isLittle);
}

function oriented(picture: Pixels, orientation: number): Pixels {
  const { width, height } = picture;
  const isSideways = orientation >= 5;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const pullBack: PullBack = (across, down) => {
    const [x, y] = isSideways ? [down, across] : [across, down];
    return { x: flipsX ? width - x : x, y: flipsY ? height - y : y };
  };
  return warp(picture, isSideways ? { width: height, height: width } : picture, pullBack, true);
}
