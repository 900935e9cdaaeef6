// Through WebCodecs, so only in a browser.
import { range, sumBy } from 'es-toolkit';
import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
} from 'mediabunny';
import type { Bytes } from '../../helpers/bytes';
import { framesOfAnimation } from './drawPicture';
import type { PictureRequest } from './request';

/** Sites resample any other rate, and some refuse a shorter clip. */
const FPS = 30;
const LEAST_MS = 3000;

/** A job: the animation as H.264, in whole cycles. */
export async function drawVideo(request: PictureRequest): Promise<Bytes> {
  const cycle = framesOfAnimation(request);
  const frames = range(Math.ceil(LEAST_MS / sumBy(cycle, ({ durationMs }) => durationMs))).flatMap(
    () => cycle,
  );
  const output = new Output({
    format: new Mp4OutputFormat({ fastStart: 'in-memory' }),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({ codec: 'avc', bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate: FPS });
  await output.start();
  let [tick, endMs] = [0, 0];
  for (const { pixels, durationMs } of frames)
    for (endMs += durationMs; tick + 0.5 < (endMs * FPS) / 1000; tick++) {
      const sample = new VideoSample(pixels.data, {
        format: 'RGBX',
        codedWidth: pixels.width,
        codedHeight: pixels.height,
        timestamp: tick / FPS,
        duration: 1 / FPS,
      });
      await source.add(sample);
      sample.close();
    }
  await output.finalize();
  return new Uint8Array(output.target.buffer as ArrayBuffer);
}
