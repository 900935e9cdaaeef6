import { msg, Problem } from '../messages';
import { decodeImage, encodePng } from '../pixels/codecs';
import { shifted } from '../pixels/geometry';
import { crop, wholeOf, type Bytes, type Pixels } from '../pixels/pixels';
import { cutPicture, type CutFigure } from './readPicture';
import { hintsFor } from './readTakes';

export interface ExtractedFrame {
  readonly png: Bytes;
  readonly durationMs?: number;
}

/** A job: the frames found in a picture, row by row, each as a file of its own. */
export async function extractFrames(
  bytes: Bytes,
  name: string,
  keepBackground: boolean,
): Promise<ExtractedFrame[][]> {
  const picture = await decodeImage(bytes, name);
  const { lines, kind } = cutPicture(picture, '', name, { expected: hintsFor([name])[0].expected });
  if (lines.length === 0 && !keepBackground) throw new Problem(msg('note.blank', { files: name, count: 1 }));
  const isSingle = kind === 'frame' && lines.flat().length <= 1;
  if (keepBackground && isSingle) return [[{ png: await encodePng(picture) }]];
  const pixelsOf = ({ figure, pixels }: CutFigure): Pixels => {
    if (keepBackground) return crop(picture, figure.art.crop);
    // A single frame keeps its canvas, and so its place on it.
    return isSingle
      ? crop(pixels, shifted(wholeOf(picture), -figure.art.crop.x, -figure.art.crop.y))
      : pixels;
  };
  return Promise.all(
    lines.map((line) => Promise.all(line.map(async (cut) => ({ png: await encodePng(pixelsOf(cut)) })))),
  );
}
