import { range } from 'es-toolkit';
import type { Bytes } from '../../helpers/bytes';
import { decodeImage } from '../../pixels/codecs';
import { hasText, imageFormatOf } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { warp, type PullBack } from '../../pixels/warp';
import { EDITIONS } from './edition';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** A PNG, WebP or JPEG that does not move, the right way up. */
export async function readUpright(bytes: Bytes, file: string, edition: number): Promise<Pixels> {
  const picture = await decodeImage(bytes, file);
  const exif = edition >= EDITIONS.turnsPngAndWebp && exifIn(bytes);
  return exif ? oriented(picture, orientationIn(exif)) : picture;
}

/** JPEG's decoder turns the picture itself. */
function exifIn(bytes: Bytes): Bytes | undefined {
  const format = imageFormatOf(bytes);
  if (format === 'jpeg') return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = format === 'png' ? 8 : 12; at + 8 <= bytes.length;) {
    const length = format === 'png' ? view.getUint32(at) : view.getUint32(at + 4, true);
    if (format === 'png' ? hasText(bytes, at + 4, 'eXIf') : hasText(bytes, at, 'EXIF')) {
      // Some writers keep the prefix that it has in a JPEG.
      return bytes.subarray(at + (hasText(bytes, at + 8, 'Exif\0\0') ? 14 : 8), at + 8 + length);
    }
    at += 8 + length + (format === 'png' ? 4 : length % 2);
  }
  return undefined;
}

/** CIPA DC-008, section 4.6. Data that is cut short turns nothing. */
function orientationIn(exif: Bytes): number {
  if (exif.length < 8) return 1;
  const [view, isLittle] = [new DataView(exif.buffer, exif.byteOffset, exif.length), hasText(exif, 0, 'II')];
  const first = view.getUint32(4, isLittle) + 2;
  const count = first <= exif.length ? view.getUint16(first - 2, isLittle) : 0;
  const entry = range(count)
    .map((at) => first + at * ENTRY_BYTES)
    .find((at) => at + ENTRY_BYTES <= exif.length && view.getUint16(at, isLittle) === ORIENTATION_TAG);
  return entry === undefined ? 1 : view.getUint16(entry + 8, isLittle);
}

function oriented(picture: Pixels, orientation: number): Pixels {
  if (orientation < 2 || orientation > 8) return picture;
  const { width, height } = picture;
  const isSideways = orientation >= 5;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const pullBack: PullBack = (across, down) => {
    const [x, y] = isSideways ? [down, across] : [across, down];
    return { x: flipsX ? width - x : x, y: flipsY ? height - y : y };
  };
  return warp(picture, isSideways ? { width: height, height: width } : picture, pullBack, true);
}
