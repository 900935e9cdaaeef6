import { range } from 'es-toolkit';
import { bytesOf, viewOf } from '../../helpers/bytes';
import { countOf } from '../../helpers/lists';
import { riffChunk } from '../../pixels/animationEncoders';
import { decodeImage } from '../../pixels/codecs';
import { readImageHeader } from '../../pixels/imageHeader';
import { asBrowsersPlay, checkSize, type Reader } from './clip';
import { partsTagged } from './containers';
import { clipOfPatches, type Patch } from './patches';
import { profileIn } from './profileIn';
import { readStillImage } from './still';

const FRAME_HEADER_BYTES = 16;
const HAS_ALPHA = 0x10;

/** The codec reads only stills, so each frame is wrapped as one. RFC 9649, section 2.7. */
export const read: Reader = async (bytes, file) => {
  const header = readImageHeader(bytes);
  if (!header?.animated || !header.complete) return readStillImage(bytes, file);
  checkSize(file, header, countOf(partsTagged(bytes, 'ANMF')));
  const patches = [...partsTagged(bytes, 'ANMF')].map((frame): Patch => {
    const [x, y, width, height, durationMs] = range(5).map(
      (field) => viewOf(frame).getUint32(3 * field, true) & 0xffffff,
    );
    const flags = frame[15];
    const canvas = riffChunk('VP8X', [HAS_ALPHA, 0, 0, 0], [...frame.subarray(6, 12)]);
    const still = (): Blob =>
      riffChunk('RIFF', new Blob(['WEBP', canvas, frame.subarray(FRAME_HEADER_BYTES)]));
    return {
      x: 2 * x,
      y: 2 * y,
      width: width + 1,
      height: height + 1,
      decode: async () => decodeImage(await bytesOf(still()), file),
      blends: !(flags & 2),
      then: flags & 1 ? 'clear' : 'keep',
      durationMs: asBrowsersPlay(durationMs),
    };
  });
  return { ...clipOfPatches(file, header, patches), profile: profileIn(bytes) };
};
