import { range, uniq } from 'es-toolkit';
import { cutPicture, type CutFigure, type PictureReading } from '../cutout/cutPicture';
import type { Hints } from '../cutout/figures/found';
import { startModel } from '../cutout/matte/model';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import { lesserReduction, reductionOf } from '../cutout/reduction';
import type { Bytes } from '../helpers/bytes';
import { encodePng } from '../pixels/codecs';
import { shifted } from '../pixels/geometry';
import { crop, wholeOf, words, type Pixels, type Size } from '../pixels/pixels';
import { runsOf, visibleStencil } from '../pixels/regions';
import { resampleSmooth, scaled } from '../pixels/resample';
import { cutPages } from './readClip';
import type { Clip, Tag } from './readers/clip';
import { openClip } from './readers/openClip';
import { hintsFor } from './readTakes';
import { stillOf, type Resumable, type Still } from './still';

interface ExtractedFrame {
  readonly png: Bytes;
  readonly durationMs?: number;
}

interface Extracted extends Pick<PictureReading, 'doubt'>, Pick<Clip, 'caveats'>, Partial<Resumable> {
  readonly rows: readonly (readonly ExtractedFrame[])[];
}

interface ExtractOptions extends Pick<Resumable, 'still' | 'keyed'> {
  readonly keepsBackground: boolean;
  readonly tags?: readonly Tag[];
  readonly model?: ModelFiles;
}

const ANY_FILE = { source: '' };

/** A job: the frames found in a picture or animation, row by row, each as a file of its own. */
export async function extractFrames(bytes: Bytes, name: string, options: ExtractOptions): Promise<Extracted> {
  const opened = options.still ?? (await openClip(bytes, name));
  if ('frames' in opened && opened.durationsMs.length > 1)
    return { ...(await framesOfClip(opened, name, options)), caveats: opened.caveats };
  const hints = { expected: hintsFor([name])[0].expected };
  const still =
    'frames' in opened
      ? await stillOf(opened, name, (whole) => (options.keepsBackground ? 1 : reductionOf(whole, hints)))
      : opened;
  return { ...(await framesOfStill(still, name, hints, options)), caveats: opened.caveats };
}

async function framesOfClip(
  clip: Clip,
  name: string,
  { keepsBackground, tags }: ExtractOptions,
): Promise<Extracted> {
  const frames: ExtractedFrame[] = [];
  const keep = async (picture: Pixels): Promise<unknown> =>
    frames.push({ png: await encodePng(picture), durationMs: clip.durationsMs[frames.length] });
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
  still: Still,
  name: string,
  hints: Hints,
  { keepsBackground, model, keyed }: ExtractOptions,
): Promise<Extracted> {
  const { picture, whole = picture } = still;
  const { lines, doubt, ...cut } = await cutPicture(
    picture,
    ANY_FILE,
    name,
    { ...hints, keyed },
    model && (await startModel(model)),
  );
  const [first, second] = lines.flat();
  // Each of several is written as it is cut, and a small one needs a finer edge.
  const lesser = second ? 1 : lesserReduction(whole.width / picture.width, cut.boxes.flat());
  if (lesser && whole.width > picture.width && !cut.wantsModel) {
    const larger = { whole, picture: lesser > 1 ? scaled(whole, 1 / lesser) : whole };
    return framesOfStill(larger, name, hints, { keepsBackground, model });
  }
  const pictures = second
    ? lines.map((line) =>
        line.map(({ figure, pixels }) => (keepsBackground ? crop(picture, figure.art.crop) : pixels)),
      )
    : [[first && !keepsBackground ? atFullSize(onCanvas(first, picture), whole) : whole]];
  const rows = await Promise.all(
    pictures.map((line) => Promise.all(line.map(async (pixels) => ({ png: await encodePng(pixels) })))),
  );
  const wantsModel = cut.wantsModel && !(keepsBackground && doubt === undefined);
  return { rows, doubt, wantsModel, ...(wantsModel && { still, keyed: cut.keyed }) };
}

/** A whole frame keeps its canvas, and so its place on it. */
const onCanvas = ({ figure: { art }, pixels }: CutFigure, canvas: Size): Pixels =>
  crop(pixels, shifted(wholeOf(canvas), -art.crop.x, -art.crop.y));

/** A figure that was cut from a reduced copy has that copy's edge, and inside it the picture's own pixels. */
function atFullSize(cut: Pixels, whole: Pixels): Pixels {
  if (cut.width === whole.width) return cut;
  const scale = whole.width / cut.width;
  const large = resampleSmooth(cut, { ...wholeOf(whole), scale, stretch: whole.height / cut.height / scale });
  const [to, from] = [words(large), words(whole)];
  for (const [y, left, right] of runsOf(visibleStencil(large, 254)))
    to.set(from.subarray(y * whole.width + left, y * whole.width + right), y * whole.width + left);
  return large;
}
