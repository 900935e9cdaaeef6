import { viewOf } from '../../helpers/bytes';
import { hasText, imageFormatOf } from '../../pixels/imageHeader';
import type { Reader } from './clip';
import { readStillImage } from './still';
import { viaMagick } from './viaMagick';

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
const isHeic = (head: Uint8Array): boolean =>
  hasText(head, 4, 'ftyp') &&
  !isAvif(head) &&
  /^(hei[cxms]|hev[cxms]|mif[12]|msf1)/.test(textOf(head.subarray(8, 12)));
/** Two letters say little, so the size of its header is looked at too. */
const isBmp = (head: Uint8Array): boolean =>
  hasText(head, 0, 'BM') &&
  [12, 16, 40, 52, 56, 64, 108, 124].includes(head[14]) &&
  hasText(head, 15, '\0\0\0');
/** An icon or a cursor, whose first picture follows its list of them. */
const isIco = (head: Uint8Array): boolean =>
  head.length >= 22 &&
  ['\0\0\x01\0', '\0\0\x02\0'].some((mark) => hasText(head, 0, mark)) &&
  head[4] > 0 &&
  head[5] === 0 &&
  viewOf(head).getUint32(18, true) >= 6 + 16 * head[4];
const isTiff = (head: Uint8Array): boolean =>
  ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].some((mark) => hasText(head, 0, mark));
const loaded =
  (read: Reader): Format['load'] =>
  () =>
    Promise.resolve({ read });

export const SVG: Format = {
  name: 'SVG',
  recognises: (head) =>
    /^\s*<(\?xml|!--|!DOCTYPE svg|svg)/.test(textOf(head)) && /<(!DOCTYPE )?svg/.test(textOf(head)),
};
export const VIDEO: Format = {
  name: 'video',
  recognises: (head) =>
    hasText(head, 0, '\x1aE\xdf\xa3') || (hasText(head, 4, 'ftyp') && !isAvif(head) && !isHeic(head)),
  isLossy: true,
};

const FORMATS: readonly Format[] = [
  { name: 'PNG', recognises: (head) => imageFormatOf(head) === 'png', load: () => import('./png') },
  { name: 'WebP', recognises: (head) => imageFormatOf(head) === 'webp', load: () => import('./webp') },
  {
    name: 'JPEG',
    recognises: (head) => imageFormatOf(head) === 'jpeg',
    load: loaded(readStillImage),
    isLossy: true,
  },
  { name: 'GIF', recognises: (head) => hasText(head, 0, 'GIF8'), load: () => import('./gif'), isLossy: true },
  { name: 'AVIF', recognises: isAvif, load: () => import('./avif'), isLossy: true },
  {
    name: 'Aseprite',
    recognises: (head) => hasText(head, 4, '\xe0\xa5'),
    load: () => import('./aseprite/read'),
  },
  { name: 'PSD', recognises: (head) => hasText(head, 0, '8BPS'), load: () => import('./psd/read') },
  {
    name: 'Piskel',
    recognises: (head) => /^\s*{\s*"(modelVersion|piskel)"/.test(textOf(head)),
    load: () => import('./piskel'),
  },
  { name: 'HEIC', recognises: isHeic, load: () => import('./heif'), isLossy: true },
  { name: 'BMP', recognises: isBmp, load: loaded(viaMagick('BMP', 'first')) },
  { name: 'TIFF', recognises: isTiff, load: loaded(viaMagick('TIFF', 'frames')) },
  SVG,
  VIDEO,
  { name: 'ICO', recognises: isIco, load: loaded(viaMagick('ICO', 'sizes')) },
];

export const HEAD_BYTES = 1024;
export const formatOf = (bytes: Uint8Array): Format | undefined =>
  FORMATS.find(({ recognises }) => recognises(bytes.subarray(0, HEAD_BYTES)));
