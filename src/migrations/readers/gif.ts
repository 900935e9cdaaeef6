// GIFs as the first two editions read them. This decoder also draws images that are cut short.
import { decompressFrame, parseGIF } from 'gifuct-js';
import { msg, Problem } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { asBrowsersPlay, type Reader } from '../../import/readers/clip';
import { clipOfPatches, type Patch } from '../../import/readers/patches';

const TRAILER = 0x3b;
const MOST_CODE_BITS = 11;

export const read: Reader = (bytes, file) => {
  // Some encoders pad the end, and browsers do not mind.
  if (!bytes.subarray(-512).some((byte, at, tail) => byte === TRAILER && tail[at - 1] === 0))
    throw new Problem(msg('image.truncated', { file, format: 'GIF' }));
  const gif = parseGIF(bytes.slice().buffer);
  const images = gif.frames.filter((frame) => 'image' in frame);
  // An image with no delay is part of the next frame, unless the file is an animation with no delays at all.
  const isUntimed =
    gif.frames.some((frame) => 'application' in frame) && images.every(({ gce }) => !gce?.delay);
  const patches = images.map((frame, at): Patch => {
    const { left: x, top: y, width, height } = frame.image.descriptor;
    const [delay, disposal] = [frame.gce?.delay ?? 0, frame.gce?.extras.disposal];
    if (!(frame.image.data.minCodeSize <= MOST_CODE_BITS)) throw new RangeError('code size');
    const decode = (): Pixels => ({
      width,
      height,
      data: decompressFrame(frame, gif.gct, true).patch as Pixels['data'],
    });
    const isShown = delay > 0 || isUntimed || at === images.length - 1;
    return {
      x,
      y,
      width,
      height,
      decode,
      blends: true,
      then: disposal === 2 ? 'clear' : disposal === 3 ? 'restore' : 'keep',
      durationMs: isShown ? asBrowsersPlay(10 * delay) : null,
    };
  });
  return clipOfPatches(file, gif.lsd, patches);
};
