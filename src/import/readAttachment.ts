import { range } from 'es-toolkit';
import { CELL } from '../atlas/grid';
import type { Attachment } from '../atlas/project';
import { hashOf, type Bytes } from '../helpers/bytes';
import { decodeImage } from '../pixels/codecs';
import { areaOf, shifted } from '../pixels/geometry';
import { readImageHeader } from '../pixels/imageHeader';
import { countFilled, crop, type Pixels } from '../pixels/pixels';
import { formatOf, SVG } from './readers/formats';
import { svgFactsOf } from './svgFacts';

const LEAST_FRAME_PX = 200;

const hasBadFrame = (strip: Pixels): boolean =>
  range(0, strip.width, CELL.width)
    .map((x) => countFilled(crop(strip, shifted(CELL, x, 0))))
    .some((filledPx) => filledPx < LEAST_FRAME_PX || filledPx === areaOf(CELL));

async function pictureIn(bytes: Bytes, path: string): Promise<Pick<Attachment, 'picture' | 'hasBadFrame'>> {
  if (formatOf(bytes) === SVG) {
    const { isPlainSvg, ...size } = svgFactsOf(bytes);
    return { picture: isPlainSvg ? { format: 'svg', ...size } : null };
  }
  const header = readImageHeader(bytes);
  if (header?.format !== 'webp' || header.animated || !header.complete) return { picture: null };
  const picture = { format: header.format, width: header.width, height: header.height };
  if (picture.height !== CELL.height) return { picture };
  const strip = await decodeImage(bytes, path).catch(() => null);
  return strip ? { picture, hasBadFrame: hasBadFrame(strip) } : { picture: null };
}

/** A job: what OpenPets would find in an outfit's sheet or an activity's strip. */
export async function readAttachment(bytes: Bytes, path: string): Promise<Attachment> {
  return { source: await hashOf(bytes), byteLength: bytes.length, ...(await pictureIn(bytes, path)) };
}
