import { viewOf, type Bytes } from '../../helpers/bytes';
import { hasText } from '../../pixels/imageHeader';
import { iccProfile, type Profile } from '../../pixels/profile';
import type { Clip, Reader } from './clip';
import { tagAt, type Part } from './containers';
import { viaMagick } from './viaMagick';

// What HEIC and AVIF share: the boxes of ISO/IEC 14496-12, and the properties of ISO/IEC 23008-12.

function* boxesIn(bytes: Bytes): Iterable<Part> {
  const view = viewOf(bytes);
  for (let at = 0; at + 8 <= bytes.length;) {
    // 0 and 1 stand for boxes that run to the end or are huge, which only the picture's data is.
    const length = view.getUint32(at);
    if (length < 8) return;
    yield { tag: tagAt(bytes, at + 4), body: bytes.subarray(at + 8, at + length) };
    at += length;
  }
}

function boxIn(bytes: Bytes, wanted: string): Bytes {
  for (const { tag, body } of boxesIn(bytes)) if (tag === wanted) return body;
  return new Uint8Array();
}

/** Those of all its pictures together. */
export const propertiesOf = (bytes: Bytes): Part[] => [
  ...boxesIn(boxIn(boxIn(boxIn(bytes, 'meta').subarray(4), 'iprp'), 'ipco')),
];

export function profileAmong(properties: readonly Part[]): Profile | undefined {
  const colours = properties.filter(({ tag }) => tag === 'colr').map(({ body }) => body);
  const icc = colours.find((body) => hasText(body, 0, 'prof') || hasText(body, 0, 'rICC'));
  const codes = colours.find((body) => hasText(body, 0, 'nclx'));
  return (
    iccProfile(icc?.subarray(4)) ??
    (codes && { primaries: viewOf(codes).getUint16(4), transfer: viewOf(codes).getUint16(6) })
  );
}

/** ImageMagick passes on an ICC profile, but not one that is given by its codes. */
export async function readWithMagick(format: 'AVIF' | 'HEIC', bytes: Bytes, file: string): Promise<Clip> {
  const isSequence = boxIn(bytes, 'moov').length > 0;
  const clip = await viaMagick(format, isSequence ? 'frames' : 'first')(bytes, file);
  return { ...clip, profile: clip.profile ?? profileAmong(propertiesOf(bytes)) };
}

export const read: Reader = (bytes, file) => readWithMagick('HEIC', bytes, file);
