import { range, uniq } from 'es-toolkit';
import { cutPicture, type CutFigure } from '../cutout/cutPicture';
import type { Bytes } from '../helpers/bytes';
import { encodePng } from '../pixels/codecs';
import { shifted } from '../pixels/geometry';
import { crop, wholeOf, type Pixels } from '../pixels/pixels';
import type { Tag } from './readers/clip';
import { LATEST_EDITION } from './readers/edition';
import { openClip } from './readers/formats';
import { hintsFor } from './readTakes';

interface ExtractedFrame {
  readonly png: Bytes;
  readonly durationMs?: number;
}

/** A job: the frames found in a picture or animation, row by row, each as a file of its own. */
export async function extractFrames(
  bytes: Bytes,
  name: string,
  keepBackground: boolean,
  given?: readonly Tag[],
): Promise<ExtractedFrame[][]> {
  const clip = await openClip(bytes, name);
  const isStill = clip.durationsMs.length === 1;
  const frames: ExtractedFrame[] = [];
  for await (const picture of clip.frames()) {
    const { lines } =
      keepBackground && !isStill
        ? { lines: [] }
        : cutPicture(picture, { source: '', edition: LATEST_EDITION }, name, {
            expected: hintsFor([name])[0].expected,
            isOneFigure: !isStill,
          });
    const pixelsOf = ({ figure, pixels }: CutFigure): Pixels =>
      keepBackground ? crop(picture, figure.art.crop) : pixels;
    if (lines.flat().length > 1)
      return Promise.all(
        lines.map((line) => Promise.all(line.map(async (cut) => ({ png: await encodePng(pixelsOf(cut)) })))),
      );
    // A whole frame keeps its canvas, and so its place on it.
    const cut = keepBackground ? undefined : lines.flat().at(0);
    const whole =
      cut?.figure.art.background?.key || (cut && isStill)
        ? crop(cut.pixels, shifted(wholeOf(picture), -cut.figure.art.crop.x, -cut.figure.art.crop.y))
        : picture;
    frames.push({ png: await encodePng(whole), durationMs: clip.durationsMs[frames.length] });
  }
  // Tags make the rows, where they divide the frames among them.
  const rows = (given ?? clip.tags ?? []).map(({ pages }) => uniq(pages));
  return rows.flat().join() === range(frames.length).join()
    ? rows.map((pages) => pages.map((page) => frames[page]))
    : [frames];
}
