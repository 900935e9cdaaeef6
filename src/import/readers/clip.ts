import { range } from 'es-toolkit';
import type { Bytes } from '../../helpers/bytes';
import { msg, Problem } from '../../messages';
import { MOST_MEGAPIXELS } from '../../pixels/imageHeader';
import type { Pixels, Size } from '../../pixels/pixels';
import type { Profile } from '../../pixels/profile';
import { LIMITS } from '../limits';
import type { NamedPart } from './partLayers';

export interface Tag {
  readonly name: string;
  /** Frames, in the order that they play. */
  readonly pages: readonly number[];
}

/** A file that stands in for one which the readers cannot open as it is. */
export interface Unpacked {
  readonly bytes: Bytes;
  readonly tags?: readonly Tag[];
  readonly caveats?: readonly Caveat[];
}

/** Where reading a file was more than decoding it. The artist is told of each. */
export const CAVEATS = [
  'converted',
  'profileUnread',
  'flatPicture',
  'effectsLeftOut',
  'hiddenLeftOut',
  'onePage',
  'merged',
] as const;
export type Caveat = (typeof CAVEATS)[number];

/** A file's frames, or its one picture. */
export interface Clip extends Size {
  /** One for each frame. Undefined where the format has no timing. */
  readonly durationsMs: readonly (number | undefined)[];
  readonly tags?: readonly Tag[];
  /** One of our own templates: each frame is a whole cell, at some scale. */
  readonly isTemplate?: boolean;
  /** What its colours mean, if the file says. `openClip` converts them to sRGB. */
  readonly profile?: Profile;
  readonly caveats?: readonly Caveat[];
  /** If it is one pose, in layers that are named as its parts. */
  readonly parts?: readonly NamedPart[];
  /** Decodes as it goes, so that only one frame need be in memory. */
  readonly frames: () => AsyncIterable<Pixels> | Iterable<Pixels>;
}

/** May throw anything: `openClip` puts it in plain words. */
export type Reader = (bytes: Bytes, file: string) => Clip | Promise<Clip>;

export const stillClip = (picture: Pixels): Clip => ({
  width: picture.width,
  height: picture.height,
  durationsMs: [undefined],
  frames: () => [picture],
});

/** Browsers play anything of 10 ms or less at a tenth of a second. */
export const asBrowsersPlay = (durationMs: number): number => (durationMs <= 10 ? 100 : durationMs);

/** Call it with what a file declares, before taking the memory. */
export function checkSize(file: string, { width, height }: Size, frames = 1): void {
  if (!(width >= 1 && height >= 1 && frames >= 1)) throw new RangeError('no size');
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Problem(msg('image.tooLarge', { file, width, height, most: MOST_MEGAPIXELS }));
  if (frames > LIMITS.clipFrames)
    throw new Problem(msg('clip.tooLong', { file, frames, most: LIMITS.clipFrames }));
  if (width * height * frames > LIMITS.clipMegapixels * 1e6)
    throw new Problem(msg('clip.tooLarge', { file, most: LIMITS.clipMegapixels }));
}

/** Aseprite's directions, in the order that its files number them. */
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

export function pagesOfTag(from: number, to: number, direction: string, count: number): number[] {
  const forward = range(count).filter((page) => page >= from && page <= to);
  const pages = direction.endsWith('reverse') ? forward.reverse() : forward;
  return direction.startsWith('pingpong') ? [...pages, ...pages.slice(1, -1).reverse()] : pages;
}
