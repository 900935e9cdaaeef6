import { range, uniq } from 'es-toolkit';
import { cutPicture, type CutFigure, type PictureReading } from '../cutout/cutPicture';
import { startModel, type Predict } from '../cutout/matte/model';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import type { Bytes } from '../helpers/bytes';
import { encodePng } from '../pixels/codecs';
import { shifted } from '../pixels/geometry';
import { crop, wholeOf, type Pixels, type Size } from '../pixels/pixels';
import { cutPages } from './readClip';
import type { Clip, Tag } from './readers/clip';
import { openClip } from './readers/openClip';
import { hintsFor } from './readTakes';

interface ExtractedFrame {
  readonly png: Bytes;
  readonly durationMs?: number;
}

interface Extracted extends Pick<PictureReading, 'doubt'>, Pick<Clip, 'caveats'> {
  readonly rows: readonly (readonly ExtractedFrame[])[];
  readonly wantsModel?: boolean;
}

interface ExtractOptions {
  readonly keepsBackground: boolean;
  readonly tags?: readonly Tag[];
  readonly model?: ModelFiles;
}

const ANY_FILE = { source: '' };

/** A job: the frames found in a picture or animation, row by row, each as a file of its own. */
export async function extractFrames(bytes: Bytes, name: string, options: ExtractOptions): Promise<Extracted> {
  const clip = await openClip(bytes, name);
  return { ...(await framesOfClip(clip, name, options)), caveats: clip.caveats };
}

async function framesOfClip(
  clip: Clip,
  name: string,
  { keepsBackground, tags, model }: ExtractOptions,
): Promise<Extracted> {
  const frames: ExtractedFrame[] = [];
  const keep = async (picture: Pixels): Promise<unknown> =>
    frames.push({ png: await encodePng(picture), durationMs: clip.durationsMs[frames.length] });
  if (clip.durationsMs.length === 1)
    for await (const picture of clip.frames())
      return framesOfStill(picture, name, keepsBackground, model && (await startModel(model)));
  if (keepsBackground) for await (const picture of clip.frames()) await keep(picture);
  else
    for await (const { picture, reading } of cutPages(clip, ANY_FILE, name)) {
      const cut = reading?.lines.flat().at(0);
      await keep(cut?.figure.art.background?.key ? onCanvas(cut, picture) : picture);
    }
  // Tags make the rows, where they divide the frames among them.
  const rows = (tags ?? clip.tags ?? []).map(({ pages }) => uniq(pages));
  return {
    rows:
      rows.flat().join() === range(frames.length).join()
        ? rows.map((pages) => pages.map((page) => frames[page]))
        : [frames],
  };
}

async function framesOfStill(
  picture: Pixels,
  name: string,
  keepsBackground: boolean,
  predict?: Predict,
): Promise<Extracted> {
  const { lines, doubt, wantsModel } = await cutPicture(
    picture,
    ANY_FILE,
    name,
    { expected: hintsFor([name])[0].expected },
    predict,
  );
  const [first, second] = lines.flat();
  const pictures = second
    ? lines.map((line) =>
        line.map((cut) => (keepsBackground ? crop(picture, cut.figure.art.crop) : cut.pixels)),
      )
    : [[first && !keepsBackground ? onCanvas(first, picture) : picture]];
  const rows = await Promise.all(
    pictures.map((line) => Promise.all(line.map(async (pixels) => ({ png: await encodePng(pixels) })))),
  );
  return { rows, doubt, wantsModel: wantsModel && !(keepsBackground && doubt === undefined) };
}

/** A whole frame keeps its canvas, and so its place on it. */
const onCanvas = ({ figure: { art }, pixels }: CutFigure, canvas: Size): Pixels =>
  crop(pixels, shifted(wholeOf(canvas), -art.crop.x, -art.crop.y));
