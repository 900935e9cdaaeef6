import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import { decodeImage, encodeLossyWebp, encodeRoundedWebp } from '../pixels/codecs';
import type { Pixels } from '../pixels/pixels';

/** Tried in turn. The first ones only round colours, and leave clear pixels clear. */
const LOSSY_STEPS = [{ rounding: 60 }, { rounding: 20 }, { quality: 95 }, { quality: 80 }, { quality: 50 }];

export interface SmallerSheet {
  readonly file: Bytes;
  /** What the file decodes to. */
  readonly pixels: Pixels;
}

/** A job: the best lossy sheet that is no larger than `mostBytes`, or else the smallest. */
export async function encodeSheetWithin(sheet: Pixels, mostBytes: number): Promise<SmallerSheet> {
  let file = new Uint8Array();
  for (const { rounding, quality = 0 } of LOSSY_STEPS) {
    file = await (rounding
      ? encodeRoundedWebp(sheet, rounding)
      : encodeLossyWebp(sheet, { quality, alphaQuality: 100 }));
    if (file.length <= mostBytes) break;
  }
  return { file, pixels: await decodeImage(file, SHEET_FILE) };
}
