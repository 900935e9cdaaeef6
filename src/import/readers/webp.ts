import { range } from 'es-toolkit';
import { bytesOf } from '../../helpers/bytes';
import { riffChunk } from '../../pixels/animationEncoders';
import { decodeImage } from '../../pixels/codecs';
import { hasText, readImageHeader } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { asBrowsersPlay, stillClip, type Reader } from './clip';
import { clipOfPatches, type Patch } from './patches';
import { readUpright } from './still';

const FIRST_CHUNK_AT = 12;
const FRAME_HEADER_BYTES = 16;
const HAS_ALPHA = 0x10;

/** The codec reads only stills, so each frame is wrapped as one. RFC 9649, section 2.7. */
export const read: Reader = async (bytes, file, edition) => {
  const header = readImageHeader(bytes);
  if (!header?.animated || !header.complete) return stillClip(await readUpright(bytes, file, edition));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const patches: Patch[] = [];
  for (let at = FIRST_CHUNK_AT; at + 8 <= bytes.length;) {
    const [start, length] = [at + 8, view.getUint32(at + 4, true)];
    if (hasText(bytes, at, 'ANMF')) {
      const [x, y, width, height, durationMs] = range(5).map(
        (field) => view.getUint32(start + 3 * field, true) & 0xffffff,
      );
      const flags = bytes[start + 15];
      const canvas = riffChunk('VP8X', [HAS_ALPHA, 0, 0, 0], [...bytes.subarray(start + 6, start + 12)]);
      const still = (): Blob =>
        riffChunk(
          'RIFF',
          new Blob(['WEBP', canvas, bytes.subarray(start + FRAME_HEADER_BYTES, start + length)]),
        );
      const decode = async (): Promise<Pixels> => decodeImage(await bytesOf(still()), file);
      patches.push({
        x: 2 * x,
        y: 2 * y,
        width: width + 1,
        height: height + 1,
        decode,
        blends: !(flags & 2),
        then: flags & 1 ? 'clear' : 'keep',
        durationMs: asBrowsersPlay(durationMs),
      });
    }
    at = start + length + (length % 2);
  }
  return clipOfPatches(file, header, patches);
};
