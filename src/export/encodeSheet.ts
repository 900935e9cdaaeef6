import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import { msg, Problem } from '../messages';
import { decodeImage, encodeLosslessWebp, type Effort } from '../pixels/codecs';
import { farRepeatShare } from '../pixels/farRepeats';
import { hasNovelPixels } from '../pixels/novelty';
import { samePixels, type Pixels } from '../pixels/pixels';

/** A file of more than this for each novel pixel has missed its repeats. Under the size, that is not worth the wait. */
const WASTEFUL = { bytesPerNovelPx: 6, leastBytes: 50_000 };
/** Looking for repeats in other rows takes half as long again, which pays from this share of them. */
const WORTH_LOOKING_FAR = 0.04;

/**
 * The usual effort predicts each pixel from its neighbours, which hides the repeats in pixel art that was scaled
 * with smoothing. Only the greatest effort also tries without, and its file can be a tenth of the size.
 */
async function encodeTightly(sheet: Pixels, effort: Effort): Promise<Bytes> {
  const looksFar = effort === 'usual' && farRepeatShare(sheet) >= WORTH_LOOKING_FAR;
  const file = await encodeLosslessWebp(sheet, looksFar ? 'farSighted' : effort);
  const isWasteful =
    effort === 'usual' &&
    file.length > WASTEFUL.leastBytes &&
    !hasNovelPixels(sheet, file.length / WASTEFUL.bytesPerNovelPx);
  return isWasteful ? encodeLosslessWebp(sheet, 'smallest') : file;
}

/** A job: encodes the sheet, and decodes it again to be sure that every pixel came through. */
export async function encodeSheet(sheet: Pixels, effort: Effort = 'usual'): Promise<Bytes> {
  const file = await encodeTightly(sheet, effort);
  if (!samePixels(await decodeImage(file, SHEET_FILE), sheet)) throw new Problem(msg('export.mismatch'));
  return file;
}
