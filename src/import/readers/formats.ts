import type { Bytes } from '../../helpers/bytes';
import { msg, Problem } from '../../messages';
import { notAPicture } from '../../pixels/codecs';
import { hasText, imageFormatOf } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { stillClip, type Clip, type Reader } from './clip';
import { LATEST_EDITION } from './edition';
import { readUpright } from './still';

export interface Format {
  readonly name: string;
  /** Given the file's first bytes. */
  readonly recognises: (head: Uint8Array) => boolean;
  /** Absent for a format that only a browser can turn into pictures. */
  readonly load?: () => Promise<{ read: Reader }>;
  /** It keeps 256 colours and no soft edges, or blurs its detail. */
  readonly isLossy?: boolean;
}

const textOf = (head: Uint8Array): string => new TextDecoder().decode(head);
const isAvif = (head: Uint8Array): boolean =>
  hasText(head, 4, 'ftyp') && /avi[fs]/.test(textOf(head.subarray(8, 32)));
const still: Reader = async (bytes, file, edition) => stillClip(await readUpright(bytes, file, edition));

export const SVG: Format = {
  name: 'SVG',
  recognises: (head) =>
    /^\s*<(\?xml|!--|!DOCTYPE svg|svg)/.test(textOf(head)) && /<(!DOCTYPE )?svg/.test(textOf(head)),
};
export const VIDEO: Format = {
  name: 'video',
  recognises: (head) =>
    hasText(head, 0, '\x1aE\xdf\xa3') ||
    (hasText(head, 4, 'ftyp') && !isAvif(head) && !/^(hei|mif)/.test(textOf(head.subarray(8, 12)))),
  isLossy: true,
};

const FORMATS: readonly Format[] = [
  { name: 'PNG', recognises: (head) => imageFormatOf(head) === 'png', load: () => import('./png') },
  { name: 'WebP', recognises: (head) => imageFormatOf(head) === 'webp', load: () => import('./webp') },
  {
    name: 'JPEG',
    recognises: (head) => imageFormatOf(head) === 'jpeg',
    load: () => Promise.resolve({ read: still }),
    isLossy: true,
  },
  { name: 'GIF', recognises: (head) => hasText(head, 0, 'GIF8'), load: () => import('./gif'), isLossy: true },
  { name: 'AVIF', recognises: isAvif, load: () => import('./avif'), isLossy: true },
  { name: 'Aseprite', recognises: (head) => hasText(head, 4, '\xe0\xa5'), load: () => import('./aseprite') },
  { name: 'PSD', recognises: (head) => hasText(head, 0, '8BPS'), load: () => import('./psd') },
  {
    name: 'Piskel',
    recognises: (head) => /^\s*{\s*"(modelVersion|piskel)"/.test(textOf(head)),
    load: () => import('./piskel'),
  },
  SVG,
  VIDEO,
];

export const HEAD_BYTES = 1024;
export const formatOf = (bytes: Uint8Array): Format | undefined =>
  FORMATS.find(({ recognises }) => recognises(bytes.subarray(0, HEAD_BYTES)));

/** Opens any picture or animation by its bytes. Whatever goes wrong, now or in a later frame, is a Problem that names `file`. */
export async function openClip(bytes: Bytes, file: string, edition = LATEST_EDITION): Promise<Clip> {
  if (edition > LATEST_EDITION) throw new Problem(msg('project.newer'));
  const format = formatOf(bytes);
  if (!format) throw notAPicture(bytes, file);
  if (!format.load) throw new Problem(msg('import.browserOnly', { file, format: format.name }));
  const { read } = await format.load();
  const plainly = (error: unknown): Problem =>
    error instanceof Problem ? error : new Problem(msg('image.damaged', { file, format: format.name }));
  try {
    const clip = await read(bytes, file, edition);
    async function* frames(): AsyncIterable<Pixels> {
      try {
        yield* clip.frames();
      } catch (error) {
        throw plainly(error);
      }
    }
    return { ...clip, frames };
  } catch (error) {
    throw plainly(error);
  }
}
