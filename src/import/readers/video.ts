import { BlobSource, CanvasSink, Input, MATROSKA, MP4, QTFF, WEBM, type InputVideoTrack } from 'mediabunny';
import { msg, Problem } from '../../messages';
import { encodeAnimatedWebp, type TimedPixels } from '../../pixels/animationEncoders';
import { checkSize, type Unpacked } from './clip';
import { VIDEO } from './formats';

// Through WebCodecs, so only in a browser. The frames become an animation, which any Petsmith can then read.

/** A cell is 208 px tall, and hosts play under ten poses a second. */
const MOST_SIDE_PX = 720;
const MOST_FPS = 15;
const MOST_SHORTFALL_SECONDS = 0.5;

export interface Trim {
  readonly fromSeconds: number;
  readonly toSeconds: number;
}

async function withVideo<Result>(
  blob: Blob,
  file: string,
  work: (track: InputVideoTrack) => Promise<Result>,
): Promise<Result> {
  const input = new Input({ source: new BlobSource(blob), formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track || !(await track.canDecode())) throw new Problem(msg('video.noCodec', { file }));
    return await work(track);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(msg('image.damaged', { file, format: VIDEO.name }));
  } finally {
    input.dispose();
  }
}

/** A job. */
export const videoSeconds = (blob: Blob, file: string): Promise<number> =>
  withVideo(blob, file, (track) => track.computeDuration());

/** A job. */
export function unpackVideo(blob: Blob, file: string, { fromSeconds, toSeconds }: Trim): Promise<Unpacked> {
  return withVideo(blob, file, async (track) => {
    const full = { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() };
    const scale = Math.min(1, MOST_SIDE_PX / Math.max(full.width, full.height));
    const size = { width: Math.round(full.width * scale), height: Math.round(full.height * scale) };
    checkSize(file, full);
    const stride = Math.ceil((await track.computePacketStats(60)).averagePacketRate / MOST_FPS - 0.05) || 1;
    async function* timed(): AsyncIterable<TimedPixels> {
      let [count, reachedSeconds] = [0, fromSeconds];
      for await (const { canvas, timestamp, duration } of new CanvasSink(track, {
        ...size,
        fit: 'fill',
        alpha: true,
        poolSize: 1,
      }).canvases(fromSeconds, toSeconds)) {
        reachedSeconds = timestamp + duration;
        if (count++ % stride !== 0) continue;
        checkSize(file, size, Math.ceil(count / stride));
        const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
        yield {
          pixels: context.getImageData(0, 0, size.width, size.height),
          durationMs: 1000 * duration * stride,
        };
      }
      // A file that is cut off still lists all its frames, and its decoder just stops.
      if (count === 0 || reachedSeconds < toSeconds - MOST_SHORTFALL_SECONDS)
        throw new Problem(msg('image.truncated', { file, format: VIDEO.name }));
    }
    return { bytes: await encodeAnimatedWebp(timed()) };
  });
}
