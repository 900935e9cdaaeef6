import decode from '@jsquash/avif/decode.js';
import { range } from 'es-toolkit';
import { codecReady } from '../../pixels/codecs';
import { hasText } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { checkSize, stillClip, type Reader } from './clip';

/** The sizes are declared in `ispe` boxes, this near the start. */
const HEAD_BYTES = 4096;

export const read: Reader = async (bytes, file) => {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sizes = range(Math.max(0, Math.min(HEAD_BYTES, bytes.length - 16))).filter((at) =>
    hasText(bytes, at, 'ispe'),
  );
  for (const at of sizes) checkSize(file, { width: view.getUint32(at + 8), height: view.getUint32(at + 12) });
  await codecReady('avif');
  const { width, height, data } = (await decode(bytes.slice().buffer)) as Pixels;
  return stillClip({ width, height, data });
};
