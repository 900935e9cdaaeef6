import { viewOf, type Bytes } from '../../helpers/bytes';
import { imageFormatOf } from '../../pixels/imageHeader';

// The parts of PNG, WebP and JPEG files, for what their decoders pass over.

export interface Part {
  readonly tag: string;
  /** Shorter than it claims, if the file is cut off. */
  readonly body: Bytes;
}

export const tagAt = (bytes: Uint8Array, at: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + 4));

/** W3C PNG Specification, third edition, section 5.3. */
function* pngChunks(bytes: Bytes): Iterable<Part> {
  const view = viewOf(bytes);
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at))
    yield { tag: tagAt(bytes, at + 4), body: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) };
}

/** RFC 9649, section 2.3. */
function* riffChunks(bytes: Bytes): Iterable<Part> {
  const view = viewOf(bytes);
  for (let at = 12; at + 8 <= bytes.length;) {
    const length = view.getUint32(at + 4, true);
    yield { tag: tagAt(bytes, at), body: bytes.subarray(at + 8, at + 8 + length) };
    at += 8 + length + (length % 2);
  }
}

const START_OF_SCAN = 0xda;

/** ITU-T T.81, annex B, up to the picture's data. A tag is the marker in hex. */
function* jpegSegments(bytes: Bytes): Iterable<Part> {
  const view = viewOf(bytes);
  for (let at = 2; at + 4 <= bytes.length && bytes[at + 1] !== START_OF_SCAN;) {
    const [marker, end] = [bytes[at + 1], at + 2 + view.getUint16(at + 2)];
    if (marker !== 0xff) yield { tag: marker.toString(16), body: bytes.subarray(at + 4, end) };
    at = marker === 0xff ? at + 1 : end;
  }
}

const WALKERS = { png: pngChunks, webp: riffChunks, jpeg: jpegSegments };

/** The bodies of the parts with any of these tags, in order. */
export function* partsTagged(bytes: Bytes, ...tags: string[]): Generator<Bytes, undefined> {
  const format = imageFormatOf(bytes);
  for (const { tag, body } of format ? WALKERS[format](bytes) : []) if (tags.includes(tag)) yield body;
}

export const firstPart = (bytes: Bytes, ...tags: string[]): Bytes | undefined =>
  partsTagged(bytes, ...tags).next().value;

const PICTURE_PARTS = [
  'IHDR',
  'PLTE',
  'tRNS',
  'IDAT',
  'IEND',
  'VP8X',
  'VP8L',
  'VP8 ',
  'ALPH',
  'ANIM',
  'ANMF',
];

/** A PNG or a WebP that holds nothing but its pictures. */
export function hasNoMetadata(bytes: Bytes): boolean {
  const format = imageFormatOf(bytes);
  return !!format && [...WALKERS[format](bytes)].every(({ tag }) => PICTURE_PARTS.includes(tag));
}
