// Generated "pixel art" is made of blurred blocks of uneven size. This finds them, and gives each one pixel.
import { mean, range, sumBy } from 'es-toolkit';
import { groupBy, leastBy } from '../helpers/lists';
import { roundTo, smallest } from '../helpers/numbers';
import { colourOf, meanColour, type Colour } from './colour';
import { rectBetween } from './geometry';
import { mapColours, squaredGap, toLab } from './perceptual';
import { createPixels, type Pixels, type Rect } from './pixels';

/** The sizes of block that are looked for, in the picture's pixels. */
const PITCHES = { least: 2, most: 48, step: 1.02 };
/** Over four channels. A smaller step is noise, or shading. */
const LEAST_EDGE = 36;
/** What an uneven block costs, against the edges that its sides may lie on. */
const EVENNESS = 5;

/** How unlike each pixel is to the one before it, along rows or down columns. */
function stepsAlong({ data, width, height }: Pixels, axis: 'x' | 'y'): Float32Array[] {
  const [lines, length, lineStep, step] =
    axis === 'x' ? [height, width, 4 * width, 4] : [width, height, 4, 4 * width];
  return range(lines).map((line) => {
    const steps = new Float32Array(length + 1);
    for (let position = 0, at = line * lineStep; position <= length; position++, at += step) {
      const own = position < length ? data[at + 3] : 0;
      const last = position > 0 ? data[at - step + 3] : 0;
      steps[position] = Math.abs(own - last);
      for (let channel = 0; own > 0 && last > 0 && channel < 3; channel++)
        steps[position] +=
          (Math.abs(data[at + channel] - data[at - step + channel]) * Math.min(own, last)) / 255;
    }
    return steps;
  });
}

/** Where the edges on one line are, to a fraction of a pixel. */
function edgesIn(steps: Float32Array): number[] {
  const edges: number[] = [];
  for (let at = 1; at < steps.length - 1; at++) {
    const total = steps[at - 1] + steps[at] + steps[at + 1];
    if (steps[at] > steps[at - 1] && steps[at] >= steps[at + 1] && total >= 2 * LEAST_EDGE)
      edges.push(at + (steps[at + 1] - steps[at - 1]) / total);
  }
  return edges;
}

interface Pitch {
  /** The size of a block. */
  readonly pitch: number;
  /** How plainly the art is made of such blocks, from 0 to 1. */
  readonly clarity: number;
}

/** Edges in blocky art lie whole blocks apart, however the grid has wandered. Each picture's size is multiplied by its `scale`. */
export function pitchOf(pictures: readonly { pixels: Pixels; scale: number }[]): Pitch {
  const gaps = pictures.flatMap(({ pixels, scale }) =>
    [...stepsAlong(pixels, 'x'), ...stepsAlong(pixels, 'y')].flatMap((steps) =>
      edgesIn(steps).flatMap((edge, at, edges) =>
        at > 0 ? [roundTo((edge - edges[at - 1]) * scale, 1)] : [],
      ),
    ),
  );
  const counts = [...groupBy(gaps, (gap) => gap)].map(([gap, same]) => ({ gap, count: same.length }));
  const finest = PITCHES.least * smallest(pictures.map(({ scale }) => scale));
  const clarityAt = (pitch: number): number => {
    // Far edges say less, as the blocks' errors add up.
    const weightOf = (gap: number): number => Math.exp(-gap / (4 * pitch));
    const agreement = (gap: number): number => (gap < pitch / 2 ? -1 : Math.cos((2 * Math.PI * gap) / pitch));
    return (
      sumBy(counts, ({ gap, count }) => count * weightOf(gap) * agreement(gap)) /
      (sumBy(counts, ({ gap, count }) => count * weightOf(gap)) || 1)
    );
  };
  const tried: Pitch[] = [];
  for (let pitch = Math.max(1, finest); pitch <= PITCHES.most; pitch *= PITCHES.step)
    tried.push({ pitch, clarity: clarityAt(pitch) });
  // Half a block fits exact art as well as a whole one does.
  return leastBy(tried, ({ pitch, clarity }) => -clarity * Math.sqrt(pitch));
}

/** The lines between blocks along one axis, from one side of the art to the other. */
function gridLines(art: Pixels, axis: 'x' | 'y', pitch: number): number[] {
  const lines = stepsAlong(art, axis);
  const length = lines[0].length - 1;
  const strength = range(length + 1).map((at) => sumBy(lines, (steps) => steps[at]));
  const usual = mean(strength) || 1;
  const [scores, from] = [new Float64Array(length + 1).fill(-Infinity), new Int32Array(length + 1)];
  scores[0] = 0;
  for (let to = 1; to <= length; to++) {
    for (let gap = Math.max(1, Math.floor(0.6 * pitch)); gap <= Math.min(to, Math.ceil(1.5 * pitch)); gap++) {
      const score =
        scores[to - gap] + Math.sqrt(strength[to] / usual) - 1 - EVENNESS * (gap / pitch - 1) ** 2;
      if (score > scores[to]) [scores[to], from[to]] = [score, to - gap];
    }
  }
  const found = [length];
  while (found[0] > 0) found.unshift(from[found[0]]);
  return found;
}

/** The colour in the middle of a block, away from its blurred sides. Null if that is mostly clear. */
function blockColour(art: Pixels, block: Rect): Colour | null {
  const middle = (start: number, size: number): number[] =>
    range(start + Math.floor(size / 3), start + size - Math.floor(size / 3));
  const pixels = middle(block.y, block.height).flatMap((y) =>
    middle(block.x, block.width).map((x) => y * art.width + x),
  );
  const solid = pixels.filter((pixel) => art.data[4 * pixel + 3] >= 128);
  return 2 * solid.length >= pixels.length ? meanColour(solid.map((pixel) => colourOf(art, pixel))) : null;
}

/** One pixel for each block. `art` must be cropped to what is solid. */
export function blocksOf(art: Pixels, pitch: number): Pixels {
  const [xs, ys] = [gridLines(art, 'x', pitch), gridLines(art, 'y', pitch)];
  const blocks = createPixels(xs.length - 1, ys.length - 1);
  for (let y = 0; y < blocks.height; y++) {
    for (let x = 0; x < blocks.width; x++) {
      const colour = blockColour(art, rectBetween({ x: xs[x], y: ys[y] }, { x: xs[x + 1], y: ys[y + 1] }));
      if (colour) blocks.data.set([...colour, 255], 4 * (y * blocks.width + x));
    }
  }
  return blocks;
}

export function inPalette(pixels: Pixels, palette: readonly Colour[]): Pixels {
  const swatches = palette.map((colour) => ({ colour, lab: toLab(colour) }));
  return mapColours(pixels, (colour) => {
    const own = toLab(colour);
    return leastBy(swatches, ({ lab }) => squaredGap(lab, own)).colour;
  });
}
