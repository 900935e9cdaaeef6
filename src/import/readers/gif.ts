import { GifReader } from 'omggif';
import { msg, Problem } from '../../messages';
import { range } from '../../pixels/numbers';
import { createPixels, crop, type Pixels } from '../../pixels/pixels';
import { asBrowsersPlay, type Reader } from './clip';
import { clipOfPatches, type Patch } from './patches';

export const read: Reader = (bytes, file) => {
  const gif = new GifReader(bytes);
  const images = range(gif.numFrames()).map((at) => gif.frameInfo(at));
  // An image with no delay is part of the next frame, unless the file is an animation with no delays at all.
  const isUntimed = gif.loopCount() !== null && images.every(({ delay }) => delay === 0);
  const patches = images.map(
    ({ x, y, width, height, delay, disposal, data_offset, data_length }, at): Patch => {
      if (data_offset + data_length > bytes.length)
        throw new Problem(msg('image.truncated', { file, format: 'GIF' }));
      const area = { x, y, width, height };
      const decode = (): Pixels => {
        const canvas = createPixels(gif.width, gif.height);
        gif.decodeAndBlitFrameRGBA(at, canvas.data);
        return crop(canvas, area);
      };
      const isShown = delay > 0 || isUntimed || at === images.length - 1;
      return {
        ...area,
        decode,
        blends: true,
        then: disposal === 2 ? 'clear' : disposal === 3 ? 'restore' : 'keep',
        durationMs: isShown ? asBrowsersPlay(10 * delay) : null,
      };
    },
  );
  return clipOfPatches(file, gif, patches);
};
