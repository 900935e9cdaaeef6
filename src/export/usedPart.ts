// A source holds more than its pet shows: metadata, hidden layers, and whatever the artist has discarded.
import type { Bytes } from '../helpers/bytes';
import type { Clip } from '../import/readers/clip';
import { firstPart, hasNoMetadata } from '../import/readers/containers';
import { encodeClip } from '../import/readers/encodeClip';
import { formatOf } from '../import/readers/formats';
import { openClip } from '../import/readers/openClip';
import { encodeLossless, encodeLossyWebp, MOST_WEBP_SIDE_PX } from '../pixels/codecs';
import type { Colour } from '../pixels/colour';
import { fillRect } from '../pixels/painting';
import {
  clearHiddenColour,
  createPixels,
  crop,
  paste,
  samePixels,
  wholeOf,
  type Pixels,
  type Rect,
} from '../pixels/pixels';

/** What a project takes from one source. */
export interface Use {
  /** Of a still. */
  readonly areas: readonly Rect[];
  /** What the rest of it becomes, so that it can be cut again by the same key. Clear if there is none. */
  readonly blank: Colour | null;
  /** Of an animation: the pages that are frames, and those that the loop fitter can choose from. Null is all. */
  readonly shownPages: readonly number[];
  readonly takenPages: readonly number[] | null;
  /** Some art is drawn from the source itself, so its pixels must stay exactly as they are. */
  readonly isDrawnFrom: boolean;
}

const PHOTO = { quality: 95, alphaQuality: 100 };

/** A job: the source with nothing else in it. */
export async function usedPartOf(bytes: Bytes, name: string, use: Use): Promise<Bytes> {
  const clip = await openClip(bytes, name);
  if (clip.durationsMs.length > 1) return usedPages(bytes, clip, use);
  const kept = createPixels(clip.width, clip.height);
  fillRect(kept, wholeOf(kept), use.blank);
  for await (const picture of clip.frames()) {
    for (const area of use.areas) paste(kept, crop(picture, area), area.x, area.y);
    clearHiddenColour(kept);
    if (hasNoMetadata(bytes) && samePixels(kept, picture)) return bytes;
  }
  // Kept without loss, a photo would be many times its size.
  const isPhoto = firstPart(bytes, 'VP8 ') ?? (formatOf(bytes)?.isLossy && formatOf(bytes)?.name !== 'GIF');
  const fits = Math.max(kept.width, kept.height) <= MOST_WEBP_SIDE_PX;
  return isPhoto && fits && !use.isDrawnFrom ? encodeLossyWebp(kept, PHOTO) : encodeLossless(kept);
}

async function usedPages(bytes: Bytes, clip: Clip, { shownPages, takenPages }: Use): Promise<Bytes> {
  // Pages that have no timing are layers, and one that is no frame has been discarded.
  const kept = clip.durationsMs.map(
    (durationMs, page) =>
      shownPages.includes(page) || (durationMs !== undefined && (takenPages?.includes(page) ?? true)),
  );
  if (hasNoMetadata(bytes) && kept.every(Boolean)) return bytes;
  async function* frames(): AsyncIterable<Pixels> {
    let page = 0;
    for await (const picture of clip.frames())
      yield kept[page++] ? picture : createPixels(clip.width, clip.height);
  }
  return encodeClip({ ...clip, frames });
}
