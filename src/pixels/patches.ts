// Splits all that has one colour into patches, such as a sleeve, a collar and the white of an eye.
import { range } from 'es-toolkit';
import { present } from '../helpers/lists';
import { colourDistance, colourOf } from './colour';
import { wholeOf, type Pixels, type Size } from './pixels';
import { clipRuns, forEachPixel, runsOf, type Run, type Stencil } from './regions';
import { regionsIn, stencilWhere } from './stencils';

export interface Patches extends Size {
  /** For each pixel, the number of its patch, counted from 1. Zero where the colour is another. */
  readonly labels: Uint16Array;
  /** By the number of each patch. */
  readonly areas: readonly number[];
}

/** In RGB. A step this large from one pixel to the next is a line, however faint. */
const LINE_STEP = 34;
/** A patch's soft edge reaches this far. */
const EDGE_PX = 2;

const besideOf = ({ width, height }: Size, pixel: number): number[] =>
  present([
    pixel % width > 0 && pixel - 1,
    pixel % width < width - 1 && pixel + 1,
    pixel >= width && pixel - width,
    pixel < width * (height - 1) && pixel + width,
  ]);

/** Lets every patch take the free pixels that it reaches first, up to so many steps away. */
function spread(
  labels: Uint16Array,
  size: Size,
  steps: number,
  isFree: (pixel: number, from: number) => boolean,
): void {
  let front = range(labels.length).filter((pixel) => labels[pixel] > 0);
  for (let step = 0; step < steps && front.length > 0; step++)
    front = front.flatMap((from) =>
      besideOf(size, from).filter(
        (pixel) => labels[pixel] === 0 && isFree(pixel, from) && (labels[pixel] = labels[from]) > 0,
      ),
    );
}

/** Patches that meet only through a gap in a line stay apart. */
export function patchesIn(pixels: Pixels, shades: Stencil): Patches {
  const { width, height } = pixels;
  const isLevel = (a: number, b: number): boolean =>
    colourDistance(colourOf(pixels, a), colourOf(pixels, b)) < LINE_STEP;
  const cores = stencilWhere(
    pixels,
    (pixel) =>
      shades.data[pixel] === 1 &&
      besideOf(pixels, pixel).every((next) => shades.data[next] && isLevel(pixel, next)),
  );
  const labels = new Uint16Array(width * height);
  let count = 0;
  const number = (stencil: Stencil): void => {
    for (const { runs } of regionsIn(stencil, 'sides')) {
      count++;
      forEachPixel(runs, width, (pixel) => (labels[pixel] = count));
    }
  };
  number(cores);
  spread(labels, pixels, Infinity, (pixel, from) => shades.data[pixel] === 1 && isLevel(pixel, from));
  spread(labels, pixels, EDGE_PX, (pixel) => shades.data[pixel] === 1);
  number(stencilWhere(pixels, (pixel) => shades.data[pixel] === 1 && labels[pixel] === 0));
  const areas = Array<number>(count + 1).fill(0);
  for (const label of labels) areas[label]++;
  return { width, height, labels, areas };
}

/** The chosen patches with their soft edges, but nothing that is nearer to another. */
export function maskOfPatches(patches: Patches, chosen: ReadonlySet<number>): Run[] {
  const labels = patches.labels.slice();
  spread(labels, patches, EDGE_PX, () => true);
  return runsOf(stencilWhere(patches, (pixel) => chosen.has(labels[pixel])));
}

/** Those that lie mostly in the mask. */
export function patchesUnder({ labels, areas, ...size }: Patches, mask: readonly Run[]): Set<number> {
  const covered = areas.map(() => 0);
  forEachPixel(clipRuns(mask, wholeOf(size)), size.width, (pixel) => covered[labels[pixel]]++);
  return new Set(range(1, areas.length).filter((label) => 2 * covered[label] > areas[label]));
}
