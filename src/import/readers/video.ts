import {
  BlobSource,
  CanvasSink,
  EncodedPacketSink,
  Input,
  MATROSKA,
  MP4,
  QTFF,
  WEBM,
  type InputVideoTrack,
} from 'mediabunny';
import { msg, Problem } from '../../messages';
import { encodeAnimatedWebp, type TimedPixels } from '../../pixels/animationEncoders';
import type { Pixels } from '../../pixels/pixels';
import { checkSize, type Unpacked } from './clip';
import { VIDEO } from './formats';

// Through WebCodecs, so only in a browser. The frames become an animation, which any Petsmith can then read.

/** A cell is 208 px tall, and hosts play under ten poses a second. */
const MOST_SIDE_PX = 720;
const MOST_FPS = 15;
/** A little less than a frame, as timestamps are rounded. */
const LEAST_GAP_SECONDS = 0.95 / MOST_FPS;
/** A last frame shorter than this would be played at a tenth of a second. */
const SHORTEST_SECONDS = 0.012;
/** Frames are stored out of order by up to this much. */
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
    const lastPacket = await new EncodedPacketSink(track).getPacket(toSeconds - SHORTEST_SECONDS, {
      metadataOnly: true,
    });
    const sink = new CanvasSink(track, { ...size, fit: 'fill', alpha: true, poolSize: 1 });

    /** A frame lasts until the next one that is kept, since a video's own rate may vary. */
    async function* timed(): AsyncIterable<TimedPixels> {
      let held: { pixels: Pixels; seconds: number } | undefined;
      let [count, reachedSeconds] = [0, -Infinity];
      for await (const { canvas, timestamp } of sink.canvases(fromSeconds, toSeconds)) {
        const seconds = (reachedSeconds = Math.max(fromSeconds, timestamp));
        if (held && (seconds - held.seconds < LEAST_GAP_SECONDS || toSeconds - seconds < SHORTEST_SECONDS))
          continue;
        checkSize(file, size, ++count);
        if (held) yield { pixels: held.pixels, durationMs: 1000 * (seconds - held.seconds) };
        const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
        held = { pixels: context.getImageData(0, 0, size.width, size.height), seconds };
      }
      // A file that is cut off still lists all its frames, and its decoder just stops.
      const isCutOff = !!lastPacket && reachedSeconds < lastPacket.timestamp - MOST_SHORTFALL_SECONDS;
      if (!held || isCutOff) throw new Problem(msg('image.truncated', { file, format: VIDEO.name }));
      yield { pixels: held.pixels, durationMs: 1000 * (toSeconds - held.seconds) };
    }
    return { bytes: await encodeAnimatedWebp(timed()) };
  });
}
