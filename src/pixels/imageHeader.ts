import type { Size } from './pixels';

export type ImageFormat = 'png' | 'webp' | 'jpeg';

export interface ImageHeader extends Size {
  readonly format: ImageFormat;
  readonly animated: boolean;
  /** False when the file stops before its own structure says it should. */
  readonly complete: boolean;
}

export const MOST_MEGAPIXELS = 64;

export const FORMAT_NAMES: Record<ImageFormat, string> = { png: 'PNG', webp: 'WebP', jpeg: 'JPEG' };

export function hasText(bytes: Uint8Array, at: number, text: string): boolean {
  return [...text].every((letter, step) => bytes[at + step] === letter.charCodeAt(0));
}

export function imageFormatOf(bytes: Uint8Array): ImageFormat | null {
  if (hasText(bytes, 0, '\x89PNG')) return 'png';
  if (hasText(bytes, 0, 'RIFF') && hasText(bytes, 8, 'WEBP')) return 'webp';
  return hasText(bytes, 0, '\xff\xd8\xff') ? 'jpeg' : null;
}

/** Reads what a file declares, without decoding it. A PNG's or WebP's size is in its first 32 bytes. */
export function readImageHeader(bytes: Uint8Array): ImageHeader | null {
  const format = imageFormatOf(bytes);
  if (!format) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const blank = { format, width: 0, height: 0, animated: false, complete: false };
  return { ...blank, ...{ png: readPng, webp: readWebp, jpeg: readJpeg }[format](bytes, view) };
}

/** W3C PNG Specification, third edition, sections 5 and 11. */
function readPng(bytes: Uint8Array, view: DataView): Partial<ImageHeader> {
  if (bytes.length < 24) return {};
  let [animated, complete] = [false, false];
  for (let at = 8; at + 12 <= bytes.length && !complete; at += 12 + view.getUint32(at)) {
    animated ||= hasText(bytes, at + 4, 'fdAT');
    complete = hasText(bytes, at + 4, 'IEND') && at + 12 + view.getUint32(at) <= bytes.length;
  }
  return { width: view.getUint32(16), height: view.getUint32(20), animated, complete };
}

/** RFC 9649, sections 2 and 3. */
function readWebp(bytes: Uint8Array, view: DataView): Partial<ImageHeader> {
  if (bytes.length < 26) return {};
  const complete = view.getUint32(4, true) + 8 <= bytes.length;
  if (hasText(bytes, 12, 'VP8L')) {
    const bits = view.getUint32(21, true);
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1, complete };
  }
  if (bytes.length < 30) return {};
  if (hasText(bytes, 12, 'VP8X')) {
    const side = (at: number): number => view.getUint16(at, true) + (bytes[at + 2] << 16) + 1;
    return { width: side(24), height: side(27), animated: (bytes[20] & 2) !== 0, complete };
  }
  return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff, complete };
}

/** ITU-T T.81, annex B. The decoder pads a cut-off JPEG with grey, so the end marker is checked here. */
function readJpeg(bytes: Uint8Array, view: DataView): Partial<ImageHeader> {
  const [startOfScan, endOfImage] = [0xda, 0xd9];
  let size = {};
  let at = 2;
  while (at + 9 <= bytes.length && bytes[at + 1] !== startOfScan) {
    const marker = bytes[at + 1];
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) size = { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    if (bytes[at + 1] === endOfImage) return { ...size, complete: true };
  }
  return size;
}
