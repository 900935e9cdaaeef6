import { CELL } from '../atlas/grid';
import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import { decodeImage } from '../pixels/codecs';
import { sameRect } from '../pixels/geometry';
import { readImageHeader } from '../pixels/imageHeader';
import { clearHiddenColour, createPixels, paste, samePixels, wholeOf, type Pixels } from '../pixels/pixels';
import { encodeSheet } from './encodeSheet';

/**
 * A job: the cells as one lossless picture, `columns` to a line. If `original` is a WebP of just these pixels, it is
 * given back, so that a file that came with the pet goes out as it came.
 */
export async function encodeCells(
  cells: readonly (Pixels | null)[],
  columns: number,
  original?: Bytes,
): Promise<Bytes> {
  const picture = createPixels(columns * CELL.width, (cells.length / columns) * CELL.height);
  cells.forEach(
    (cell, at) =>
      cell && paste(picture, cell, (at % columns) * CELL.width, Math.floor(at / columns) * CELL.height),
  );
  const header = original && readImageHeader(original);
  if (
    original &&
    header?.format === 'webp' &&
    !header.animated &&
    sameRect(wholeOf(header), wholeOf(picture))
  ) {
    const before = await decodeImage(original, SHEET_FILE);
    clearHiddenColour(before);
    if (samePixels(before, picture)) return original;
  }
  return encodeSheet(picture);
}
