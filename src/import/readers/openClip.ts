import type { Bytes } from '../../helpers/bytes';
import { explain, msg, Problem } from '../../messages';
import { notAPicture } from '../../pixels/codecs';
import { crop, wholeOf, type Pixels } from '../../pixels/pixels';
import type { Caveat, Clip } from './clip';
import { formatOf } from './formats';
import { upright } from './upright';

/** Opens any picture or animation by its bytes. Whatever goes wrong, now or in a later frame, is a Problem that names `file`. */
export async function openClip(bytes: Bytes, file: string): Promise<Clip> {
  const format = formatOf(bytes);
  if (!format) throw notAPicture(bytes, file);
  if (!format.load) throw new Problem(msg('import.browserOnly', { file, format: format.name }));
  const { read } = await format.load();
  try {
    const clip = await inSrgb(upright(await read(bytes, file), bytes));
    async function* frames(): AsyncIterable<Pixels> {
      try {
        yield* clip.frames();
      } catch (error) {
        throw readingProblem(error, bytes, file);
      }
    }
    return { ...clip, frames };
  } catch (error) {
    throw readingProblem(error, bytes, file);
  }
}

/** Whatever a reader has thrown, in plain words. */
export const readingProblem = (error: unknown, bytes: Bytes, file: string): Problem =>
  error instanceof Problem || explain(error).key === 'problem.partMissing'
    ? new Problem(explain(error))
    : new Problem(msg('image.damaged', { file, format: formatOf(bytes)?.name ?? '' }));

export async function inSrgb({ profile, ...clip }: Clip): Promise<Clip> {
  const convert = profile
    ? await (await import('../../pixels/colourProfile')).conversionToSrgb(profile)
    : 'srgb';
  if (convert === 'srgb') return clip;
  const caveats = [...(clip.caveats ?? []), convert === 'unread' ? 'profileUnread' : 'converted'] as const;
  if (convert === 'unread') return { ...clip, caveats };
  const converted = (picture: Pixels): Pixels => {
    // A still hands out the same pixels each time that it is asked.
    const copy = crop(picture, wholeOf(picture));
    convert(copy);
    return copy;
  };
  async function* frames(): AsyncIterable<Pixels> {
    for await (const frame of clip.frames()) yield converted(frame);
  }
  const parts = clip.parts?.map((part) => ({ ...part, draw: () => converted(part.draw()) }));
  return { ...clip, caveats, frames, parts };
}

/** Like `openClip`, for a file that must hold one picture. */
export async function openStill(
  bytes: Bytes,
  file: string,
): Promise<{ picture: Pixels; caveats: readonly Caveat[] }> {
  const { frames, durationsMs, caveats = [] } = await openClip(bytes, file);
  if (durationsMs.length === 1) for await (const picture of frames()) return { picture, caveats };
  throw new Problem(msg('image.animated', { file, format: formatOf(bytes)?.name ?? '' }));
}
