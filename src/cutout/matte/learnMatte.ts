// The model's raw mask is soft, and punches holes in pale bellies. This makes a matte of it.
import { mean, range } from 'es-toolkit';
import { greatest } from '../../helpers/numbers';
import { cornersOf, inset, intersection, rectAround } from '../../pixels/geometry';
import { crop, wholeOf, type Pixels, type Rect, type Size } from '../../pixels/pixels';
import {
  blurred,
  colourPlanes,
  createPlane,
  planeOf,
  resized,
  sizeWithin,
  stencilAbove,
  type Plane,
} from '../../pixels/planes';
import type { Region, Stencil } from '../../pixels/regions';
import { grown, regionsIn } from '../../pixels/stencils';
import { addTo, createMatte, type Matte } from './matte';
import type { Predict } from './model';
import { refineMask } from './refineMask';
import { softEdge } from './softEdge';

const LEARNING = {
  /** The model sees a square, so a picture wider or taller than this is shown to it in parts. */
  mostAspect: 2,
  /** The first look is pieced together at this size, and a figure is refined at no more than this. */
  overviewPx: 640,
  workingPx: 720,
  /** A figure is looked at again with this share of its size round it. */
  margin: 0.14,
  /** Of the largest figure's area. Smaller finds are left out. */
  leastFigure: 0.15,
  /** Each second look takes seconds, so any more figures make do with the first. */
  mostSecondLooks: 16,
  /** How much of the first look counts where the second disagrees. */
  firstLookWeight: 0.7,
  /** Where the first look finds a figure. */
  leastFound: 0.2,
  /** A first look that is nowhere surer than this has found nothing. */
  leastSure: 0.5,
};

interface Learned {
  readonly matte: Matte;
  /** From 0 to 1: how decided the model was. */
  readonly certainty: number;
}

/** `boxes` are the figures, if they are known already. Null if the model finds none. */
export async function learnMatte(
  picture: Pixels,
  predict: Predict,
  boxes?: readonly Rect[],
): Promise<Learned | null> {
  const overview = boxes ? null : await firstLook(picture, predict);
  const figures = boxes ?? (overview ? figuresIn(overview, picture) : []);
  const matte = createMatte(picture);
  const certainties: number[] = [];
  for (const [at, box] of figures.entries()) {
    const area =
      intersection(
        inset(box, -Math.ceil(LEARNING.margin * Math.max(box.width, box.height))),
        wholeOf(picture),
      ) ?? box;
    const size = sizeWithin(area, LEARNING.workingPx);
    const wider = overview && partOf(overview, area, picture, size);
    const closer = at < LEARNING.mostSecondLooks ? resized(await predict(picture, area), size) : wider;
    if (!closer) break;
    // Each look misses parts that the other sees.
    const prior = wider
      ? createPlane(size, (pixel) =>
          Math.max(
            closer.data[pixel],
            0.5 * (closer.data[pixel] + wider.data[pixel]),
            LEARNING.firstLookWeight * wider.data[pixel],
          ),
        )
      : closer;
    const mask = refineMask(colourPlanes(picture, area, size), prior);
    addTo(matte, edgeAtFullSize(crop(picture, area), mask), area);
    certainties.push(certaintyOf(prior));
  }
  return certainties.length > 0 ? { matte, certainty: mean(certainties) } : null;
}

async function firstLook(picture: Pixels, predict: Predict): Promise<Plane> {
  const isWide = picture.width >= picture.height;
  const [long, short] = isWide ? [picture.width, picture.height] : [picture.height, picture.width];
  const length =
    long <= LEARNING.mostAspect * short ? long : Math.max(Math.round(1.5 * short), Math.ceil(long / 6));
  const count = Math.ceil((long - length) / (0.6 * length)) + 1;
  const overview = createPlane(sizeWithin(picture, LEARNING.overviewPx * Math.ceil(count / 2)));
  const scale = overview.width / picture.width;
  for (const start of range(count).map((at) => Math.round((at * (long - length)) / (count - 1 || 1)))) {
    const area = {
      ...wholeOf(picture),
      ...(isWide ? { x: start, width: length } : { y: start, height: length }),
    };
    const shown =
      intersection(
        rectAround(cornersOf(area).map(({ x, y }) => ({ x: x * scale, y: y * scale }))),
        wholeOf(overview),
      ) ?? wholeOf(overview);
    resized(await predict(picture, area), shown).data.forEach((value, pixel) => {
      const at =
        (shown.y + Math.floor(pixel / shown.width)) * overview.width + shown.x + (pixel % shown.width);
      overview.data[at] = Math.max(overview.data[at], value);
    });
  }
  return overview;
}

function figuresIn(overview: Plane, picture: Size): Rect[] {
  const scale = picture.width / overview.width;
  const peakOf = ({ runs }: Region): number =>
    greatest(
      runs.map(([y, from, to]) =>
        greatest([...overview.data.subarray(y * overview.width + from, y * overview.width + to)]),
      ),
    );
  const found = regionsIn(stencilAbove(overview, LEARNING.leastFound))
    .filter((region) => peakOf(region) >= LEARNING.leastSure)
    .sort((a, b) => b.area - a.area);
  return found
    .filter(({ area }) => area >= LEARNING.leastFigure * found[0].area)
    .map(({ box }) => rectAround(cornersOf(box).map(({ x, y }) => ({ x: x * scale, y: y * scale }))));
}

/** The part of `overview` that shows `area` of the picture. */
function partOf(overview: Plane, area: Rect, picture: Size, size: Size): Plane {
  const along = (start: number, length: number, share: number, scale: number, most: number): number =>
    Math.min(most - 1, Math.floor((start + share * length) * scale));
  return blurred(
    createPlane(size, (pixel) => {
      const x = along(
        area.x,
        area.width,
        ((pixel % size.width) + 0.5) / size.width,
        overview.width / picture.width,
        overview.width,
      );
      const y = along(
        area.y,
        area.height,
        (Math.floor(pixel / size.width) + 0.5) / size.height,
        overview.height / picture.height,
        overview.height,
      );
      return overview.data[y * overview.width + x];
    }),
    1,
  );
}

/** The mask's outline runs through the middle of the blend, which is then measured pixel by pixel. */
function edgeAtFullSize(pixels: Pixels, mask: Stencil): Matte {
  const enlargement = Math.ceil(pixels.width / mask.width - 0.25);
  const smooth = resized(blurred(planeOf(mask), 1), pixels);
  const measured = softEdge(pixels, grown(stencilAbove(smooth, 0.5), enlargement), 2 * enlargement + 1);
  // Where figure and backdrop are alike the measure says little, so it may stray only so far from the mask.
  measured.data.forEach(
    (opacity, pixel) =>
      (measured.data[pixel] = Math.min(opacity, 255 * Math.min(1, 1.6 * smooth.data[pixel]))),
  );
  return measured;
}

function certaintyOf({ data }: Plane): number {
  const share = (level: number): number => data.reduce((count, value) => count + Number(value > level), 0);
  return share(0.8) / (share(0.2) || 1);
}
