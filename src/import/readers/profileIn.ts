import { attempt } from 'es-toolkit';
import { unzlibSync } from 'fflate';
import { joinBytes, type Bytes } from '../../helpers/bytes';
import { hasText, imageFormatOf } from '../../pixels/imageHeader';
import { iccProfile, type Profile } from '../../pixels/profile';
import { MEGABYTE } from '../limits';
import { firstPart, partsTagged } from './containers';

/** Printers' profiles are the largest, at a few megabytes. */
const MOST_PROFILE_BYTES = 8 * MEGABYTE;
const JPEG_MARK = 'ICC_PROFILE\0';

/** The colour profile of a PNG, WebP or JPEG. */
export function profileIn(bytes: Bytes): Profile | undefined {
  const format = imageFormatOf(bytes);
  if (format === 'png') return profileInPng(bytes);
  if (format === 'webp') return iccProfile(firstPart(bytes, 'ICCP'));

  // ICC.1, annex B.4: it is split over numbered segments.
  const segments = [...partsTagged(bytes, 'e2')].filter((body) => hasText(body, 0, JPEG_MARK));
  const inOrder = segments.sort((a, b) => a[JPEG_MARK.length] - b[JPEG_MARK.length]);
  return iccProfile(joinBytes(inOrder.map((body) => body.subarray(JPEG_MARK.length + 2))));
}

/** W3C PNG Specification, third edition, section 11.3.2. A bare gamma is not a profile, and is left alone. */
function profileInPng(bytes: Bytes): Profile | undefined {
  const [codes, packed] = [firstPart(bytes, 'cICP'), firstPart(bytes, 'iCCP')];
  if (codes) return { primaries: codes[0], transfer: codes[1] };
  if (!packed) return undefined;
  const stream = packed.subarray(packed.indexOf(0) + 2);
  const [, icc] = attempt(() =>
    unzlibSync(stream, { out: new Uint8Array(Math.min(MOST_PROFILE_BYTES, 1032 * stream.length)) }),
  );
  return { icc: icc ?? stream };
}
