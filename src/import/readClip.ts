import { median } from 'es-toolkit';
import type { Background, Picture, SourceId, SourceRef } from '../atlas/project';
import { blobOfPart } from '../atlas/touches';
import { bestBackground } from '../cutout/choose';
import { cutPicture, type CutFigure, type PictureReading } from '../cutout/cutPicture';
import type { Figure } from '../cutout/figure';
import { unlikeBackground } from '../cutout/keyer/recipe';
import type { Predict } from '../cutout/matte/model';
import { sizeOf, type Shape } from '../cutout/shape';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { encodeLossless } from '../pixels/codecs';
import { areaOf, centreYOf, shifted } from '../pixels/geometry';
import { countFilled, crop, wholeOf, type Pixels, type Size } from '../pixels/pixels';
import { resampleSmooth } from '../pixels/resample';
import type { Clip, Tag } from './readers/clip';

export interface ClipFrame {
  /** Null for a frame with nothing in it. */
  readonly figure: Figure | null;
  /** Left out once a clip has used its share of memory. They are then among its blobs, encoded. */
  readonly pixels?: Pixels;
}

export interface ClipReading extends Size {
  readonly kind: 'clip';
  readonly ref: SourceRef;
  readonly frames: readonly ClipFrame[];
  readonly tags: readonly Tag[];
  readonly isTemplate?: boolean;
  readonly background: Background | undefined;
  /** The figure runs off the edge of some frame. */
  readonly isCropped: boolean;
  readonly doubt?: Picture['doubt'];
  /** How many of its pages the model cut out. The others have no figure. */
  readonly learnedCount?: number;
  readonly blobs: PictureReading['blobs'];
  /** No key will do, and the model was not there to ask. */
  readonly wantsModel: boolean;
}

const MOST_KEPT_BYTES = 96e6;
/** The model takes seconds for each. */
const MOST_LEARNED_PAGES = 10;
const GLIMPSE_PX = 24;
const SOLID_SHARE = 0.6;
/** Of the figure's size. Less contact with an edge than this is only standing on it. */
const CROPPED_CONTACT = 0.3;

/** Pages that lie further apart than a step of a walk could all show one pose. */
const MOST_LEARNED_MS = 2000;

function strideOf({ durationsMs }: Clip): number {
  const early = Math.min(durationsMs.length, MOST_LEARNED_MS / (median(present(durationsMs)) || 100));
  return Math.ceil(early / MOST_LEARNED_PAGES);
}

/** Cuts the one figure out of each page in turn. A background is kept for as long as it fits. With `predict`, only some pages are read. */
export async function* cutPages(
  clip: Clip,
  ref: SourceRef,
  name: string,
  given?: Background,
  predict?: Predict,
): AsyncIterable<{ picture: Pixels; background?: Background; reading?: PictureReading }> {
  let [background, page] = [given, 0];
  for await (const picture of clip.frames()) {
    if (predict) {
      const isRead = page < MOST_LEARNED_PAGES * strideOf(clip) && page++ % strideOf(clip) === 0;
      yield {
        picture,
        reading: isRead
          ? await cutPicture(picture, ref, name, { isOneFigure: true, learns: true }, predict)
          : undefined,
      };
      continue;
    }
    if (!clip.isTemplate && !given && !(background && stillFits(background, picture)))
      background = bestBackground(picture, { isOneFigure: true }) ?? background;
    const options = { background, isOneFigure: true, isAsDrawn: clip.isTemplate };
    yield { picture, background, reading: await cutPicture(picture, ref, name, options) };
  }
}

/** Measures the figure of each page. */
export async function cutClip(
  clip: Clip,
  ref: SourceRef,
  name: string,
  given?: Background,
  predict?: Predict,
): Promise<ClipReading> {
  const frames: ClipFrame[] = [];
  let [keptBytes, isCropped] = [0, false];
  let background = given;
  let unclearCount = 0;
  const blobs = new Map<SourceId, Bytes>();
  let first: Shape | undefined;
  const stride = predict ? strideOf(clip) : 1;
  for await (const { picture, reading, ...used } of cutPages(clip, ref, name, given, predict)) {
    background = used.background;
    const page = frames.length;
    const cut = reading?.lines.flat().at(0);
    if (reading?.doubt === 'background' && cut && (predict || isSolid(cut, picture))) unclearCount += stride;
    if (!cut) {
      frames.push({ figure: null });
      continue;
    }
    const { figure, pixels } = cut;
    first ??= figure.shape;
    isCropped ||= figure.block === null && edgeContact(cut, picture) > CROPPED_CONTACT * sizeOf(figure.shape);
    const motion = {
      durationMs: clip.durationsMs[page] && stride * clip.durationsMs[page],
      glimpse: glimpseOf(cut, first),
    };
    const isKept = (keptBytes += pixels.data.length) <= MOST_KEPT_BYTES;
    if (!isKept) blobs.set(blobOfPart(figure.art), await encodeLossless(pixels));
    frames.push({
      figure: { ...figure, art: { ...figure.art, page }, motion },
      pixels: isKept ? pixels : undefined,
    });
  }
  const isUnclear =
    unclearCount > Math.min(frames.length, predict ? MOST_LEARNED_PAGES * stride : Infinity) / 2;
  return {
    kind: 'clip',
    ref,
    width: clip.width,
    height: clip.height,
    frames,
    tags: clip.tags ?? [],
    isTemplate: clip.isTemplate,
    background,
    isCropped,
    blobs,
    wantsModel: isUnclear && !given && !predict,
    ...(predict && { learnedCount: present(frames.map(({ figure }) => figure)).length }),
    ...(isUnclear && { doubt: 'background' }),
  };
}

/** A frame that is this opaque still has its background. */
const isSolid = ({ pixels }: CutFigure, picture: Size): boolean =>
  countFilled(pixels) > SOLID_SHARE * areaOf(picture);

/** A GIF's palette, or a camera's exposure, can change from frame to frame. */
function stillFits(background: Background, picture: Pixels): boolean {
  const edge = unlikeBackground(
    crop(picture, { x: 0, y: 0, width: picture.width, height: 2 }),
    background,
  ).data;
  return edge.reduce((total, unlike) => total + unlike, 0) <= edge.length / 50;
}

function edgeContact({ figure: { art }, pixels }: CutFigure, picture: Size): number {
  const edges = [
    { x: 0, width: 1 },
    { x: picture.width - 1, width: 1 },
    { y: 0, height: 1 },
    { y: picture.height - 1, height: 1 },
  ];
  return greatest(
    edges.map((edge) =>
      countFilled(crop(pixels, shifted({ ...wholeOf(picture), ...edge }, -art.crop.x, -art.crop.y))),
    ),
  );
}

/** It follows the figure sideways, so that a walk across the picture still loops. */
function glimpseOf({ figure: { art, shape }, pixels }: CutFigure, first: Shape): Pixels {
  const scale = GLIMPSE_PX / (1.25 * Math.max(first.box.width, first.box.height));
  const [x, y] = [
    GLIMPSE_PX / 2 + (art.crop.x - shape.centreX) * scale,
    GLIMPSE_PX / 2 + (art.crop.y - centreYOf(first.box)) * scale,
  ];
  return resampleSmooth(pixels, { width: GLIMPSE_PX, height: GLIMPSE_PX, scale, x, y });
}
