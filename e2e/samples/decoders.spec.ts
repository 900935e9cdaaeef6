import { differenceBetween, type Pixels } from '../../src/pixels/pixels';
import { framesOf } from '../../test/support/clips';
import { readSample, samplesIn } from '../../test/support/samples';
import { expect, test } from '../support/fixtures';

test('every PNG and APNG decodes as Chromium’s ImageDecoder has it', async ({ studio }) => {
  const wrong: string[] = [];
  for (const path of [...samplesIn('formats/apng'), ...samplesIn('formats/png')].filter((each) =>
    each.endsWith('.png'),
  )) {
    const theirs = await studio.page.evaluate(
      async (base64) => {
        const decoder = new ImageDecoder({
          type: 'image/png',
          data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
          colorSpaceConversion: 'none',
        });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frames: string[] = [];
        while (frames.length < (decoder.tracks.selectedTrack?.frameCount ?? 1)) {
          const { image } = await decoder.decode({ frameIndex: frames.length });
          const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext(
            '2d',
          ) as OffscreenCanvasRenderingContext2D;
          context.drawImage(image, 0, 0);
          frames.push(context.getImageData(0, 0, image.displayWidth, image.displayHeight).data.join());
        }
        return frames;
      },
      Buffer.from(readSample(path)).toString('base64'),
    );
    const { frames } = await framesOf(readSample(path), path);
    // A canvas rounds colour by alpha, so the two are compared as they would look.
    const agrees = (frame: Pixels, at: number) =>
      differenceBetween(frame, { ...frame, data: Uint8ClampedArray.from(theirs[at].split(','), Number) }) < 1;
    if (frames.length !== theirs.length || !frames.every(agrees)) wrong.push(path);
  }
  expect(wrong).toEqual([]);
});
