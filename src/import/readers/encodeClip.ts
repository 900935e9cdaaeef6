import type { Bytes } from '../../helpers/bytes';
import { encodeAnimatedWebp, type TimedPixels } from '../../pixels/animationEncoders';
import { encodeLossless } from '../../pixels/codecs';
import { clearHiddenColour, crop, wholeOf } from '../../pixels/pixels';
import type { Clip } from './clip';

/** For pages that have no timing of their own. */
const USUAL_PAGE_MS = 100;

/** A lossless file that has the clip's pages, and nothing else. */
export async function encodeClip({ frames, durationsMs }: Clip): Promise<Bytes> {
  if (durationsMs.length === 1) for await (const picture of frames()) return encodeLossless(picture);
  async function* timed(): AsyncIterable<TimedPixels> {
    let page = 0;
    for await (const picture of frames()) {
      // A reader may draw each page over the last.
      const pixels = crop(picture, wholeOf(picture));
      clearHiddenColour(pixels);
      yield { pixels, durationMs: durationsMs[page++] ?? USUAL_PAGE_MS };
    }
  }
  return encodeAnimatedWebp(timed());
}
