// Generated pets whose parts are known.
import { converter } from 'culori';
import { clamp, meanBy, range } from 'es-toolkit';
import { CELL, cellRect, columnOf, rowOf, sheetSize } from '../../src/atlas/grid';
import { colourDistance, colourOf } from '../../src/pixels/colour';
import { bottomOf, inset, rectAround, rightOf } from '../../src/pixels/geometry';
import { blendPixel } from '../../src/pixels/painting';
import { createPixels, paste, type Pixels, type Point } from '../../src/pixels/pixels';
import { carried, type Similarity } from '../../src/pixels/similarity';
import { paint, playedCells } from './art';

const cielab = converter('lab65');
export const labOf = ([r, g, b]: readonly number[]) =>
  cielab({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });

/** CIE76, by a library that shares no code with Petsmith. */
export function deltaE(one: readonly number[], other: readonly number[]): number {
  const [p, q] = [labOf(one), labOf(other)];
  return Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b);
}

export const solidPixelsOf = (pixels: Pixels, step = 1): number[] =>
  range(0, pixels.width * pixels.height, step).filter((pixel) => pixels.data[4 * pixel + 3] > 200);

export const meanDeltaE = (a: Pixels, b: Pixels): number =>
  meanBy(solidPixelsOf(a, 7), (pixel) => deltaE(colourOf(a, pixel), colourOf(b, pixel)));

/** A soft-edged line with round ends, or with no `to`, a disc. */
export function drawLimb(
  art: Pixels,
  colour: readonly number[],
  radius: number,
  from: Point,
  to = from,
): void {
  const area = inset(rectAround([from, to]), -radius - 1);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  for (let y = Math.floor(area.y); y < bottomOf(area); y++) {
    for (let x = Math.floor(area.x); x < rightOf(area); x++) {
      const along = clamp(
        ((x + 0.5 - from.x) * dx + (y + 0.5 - from.y) * dy) / (dx ** 2 + dy ** 2 || 1),
        0,
        1,
      );
      blendPixel(
        art,
        x,
        y,
        colour,
        clamp(radius + 0.5 - Math.hypot(x + 0.5 - from.x - along * dx, y + 0.5 - from.y - along * dy), 0, 1),
      );
    }
  }
}

/** The same numbers for the same seed, from -1 to 1. */
export function wobble(seed: number): () => number {
  let state = seed * 7919 + 13;
  return () => (2 * (state = (state * 48271) % 2147483647)) / 2147483647 - 1;
}

const EYE = [20, 20, 30];

/** A pet whose head bobs, tilts and swells from frame to frame, while an arm waves past it. It blinks in each row's third frame. */
export function noddingPet(seed: number): { sheet: Pixels; heads: Map<number, Similarity>; radius: number } {
  const next = wobble(seed);
  const [fur, coat] = [
    [200 + 50 * next(), 150 + 60 * next(), 70],
    [70, 120 + 60 * next(), 190 + 50 * next()],
  ];
  const radius = 27 + 5 * next();
  const sheet = createPixels(sheetSize(1).width, sheetSize(1).height);
  const heads = new Map<number, Similarity>();
  for (const cell of playedCells(1)) {
    const stir = cell === 0 ? 0 : 1;
    const lift = rowOf(cell) === 4 ? 12 * (1 + next()) : 0;
    const head = {
      x: 96 + 14 * stir * next(),
      y: 104 + 8 * stir * next() - lift,
      angle: 18 * stir * next(),
      scale: 1 + 0.07 * stir * next(),
      mirrored: rowOf(cell) === 2,
    };
    const art = createPixels(CELL.width, CELL.height);
    const onHead = (colour: readonly number[], size: number, x: number, y: number) =>
      drawLimb(art, colour, size * radius * head.scale, carried(head, { x: x * radius, y: y * radius }));
    drawLimb(art, coat, 7, { x: 110, y: 150 - lift }, { x: 146, y: 125 + 45 * stir * next() - lift });
    drawLimb(art, coat, 26, { x: 96, y: 148 - lift }, { x: 96, y: 174 - lift });
    for (const side of seed % 2 ? [-1, 1] : []) onHead(fur, 0.3, 0.8 * side, -0.8);
    onHead(fur, 1, 0, 0);
    for (const x of columnOf(cell) === 2 ? [] : [-0.25, 0.5]) onHead(EYE, 0.17, x, -0.1);
    onHead([200, 50, 70], 0.13, 0.2, 0.45);
    paste(sheet, art, cellRect(cell).x, cellRect(cell).y);
    heads.set(cell, head);
  }
  return { sheet, heads, radius };
}

/** The middle of the pixels that are of this colour, and how many there are. */
export function patchOf(pixels: Pixels, colour: readonly number[], within = 40): Point & { area: number } {
  const own = solidPixelsOf(pixels).filter(
    (pixel) => colourDistance(colourOf(pixels, pixel), colour) < within,
  );
  return {
    x: meanBy(own, (pixel) => (pixel % pixels.width) + 0.5),
    y: meanBy(own, (pixel) => Math.floor(pixel / pixels.width) + 0.5),
    area: own.length,
  };
}

export const HAT_COLOUR = [150, 0, 200];
export const hatPicture = (): Pixels =>
  paint(createPixels(120, 90), (x, y) =>
    y > 10 && y < 80 && Math.abs(x - 60) < 0.6 * y + (y % 2) / 3 ? [...HAT_COLOUR, 250 + (x % 6)] : null,
  );
