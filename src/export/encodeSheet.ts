import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import { msg, Problem } from '../messages';
import { decodeImage, encodeLosslessWebp, type Effort } from '../pixels/codecs';
import { samePixels, type Pixels } from '../pixels/pixels';

/** A job: encodes the sheet, and decodes it again to be sure that every pixel came through. */
export async function encodeSheet(sheet: Pixels, effort?: Effort): Promise<Bytes> {
  const file = await encodeLosslessWebp(sheet, effort);
  if (!samePixels(await decodeImage(file, SHEET_FILE), sheet)) throw new Problem(msg('export.mismatch'));
  return file;
}
