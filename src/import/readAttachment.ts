import { pick } from 'es-toolkit';
import { CELL, isRowOfCells, layoutOfSize } from '../atlas/grid';
import type { Bytes } from '../helpers/bytes';
import type { Attachment } from '../hosts/wardrobe/attachments';
import { isBadFrame } from '../hosts/wardrobe/limits';
import { readImageHeader } from '../pixels/imageHeader';
import { crop } from '../pixels/pixels';
import { formatOf, SVG } from './readers/formats';
import { readSheet, type SheetReading } from './readSheet';
import { svgFactsOf } from './svgFacts';

interface AttachmentReading {
  readonly facts: Attachment;
  /** Undefined if it is an SVG, or cannot be decoded. */
  readonly reading?: SheetReading;
}

/** A job: an outfit's sheet or an activity's strip, and what OpenPets would find in it. */
export async function readAttachment(bytes: Bytes, path: string): Promise<AttachmentReading> {
  const byteLength = bytes.length;
  if (formatOf(bytes) === SVG) {
    const { isPlainSvg, ...size } = svgFactsOf(bytes);
    return { facts: { byteLength, picture: isPlainSvg ? { format: 'svg', ...size } : null } };
  }
  const header = readImageHeader(bytes);
  if (!header || header.animated || !header.complete) return { facts: { byteLength, picture: null } };
  const size = pick(header, ['width', 'height']);
  // One of any other size is of no use, and may be huge.
  const reading =
    layoutOfSize(size) || isRowOfCells(size) ? await readSheet(bytes, path).catch(() => null) : undefined;
  const hasBadFrame =
    size.height === CELL.height &&
    !!reading?.cells.some((cell) => !cell || isBadFrame(crop(cell.pixels, CELL)));
  return {
    facts: {
      byteLength,
      picture: header.format === 'webp' && reading !== null ? { format: 'webp', ...size } : null,
      hasBadFrame,
    },
    reading: reading ?? undefined,
  };
}
