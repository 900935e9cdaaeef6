import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { paint } from '../../../test/support/art';
import { cornersOf, turnedAbout } from '../../pixels/geometry';
import { createPixels, samePixels, wholeOf, words, type Pixels } from '../../pixels/pixels';
import { regionsIn, stencilWhere } from '../../pixels/stencils';
import { mapCorners, type Triangle } from '../../pixels/triangles';
import { drawShards } from './drawPose';
import { sampleBlocks } from './sampleBlocks';

const SIDE = 40;
const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };

function turned(picture: Pixels, degrees: number) {
  const [a, b, c, d] = cornersOf(wholeOf(picture));
  const halves: Triangle[] = [
    [a, b, c],
    [b, d, c],
  ];
  return halves.map((from) => ({
    picture,
    from,
    to: mapCorners(from, (corner) => turnedAbout(corner, MIDDLE, degrees)),
  }));
}

test.each([
  // Turned upright, it falls exactly between two columns.
  ['a slanting', (x: number, y: number) => x === y && x > 8 && x < 31, [44, 45, 46]],
  ['a shallow', (x: number, y: number) => y === 12 + (x >> 1) && x > 8 && x < 31, []],
  ['a round', (x: number, y: number) => Math.round(Math.hypot(x - 20, y - 20)) === 9, []],
])('%s line inside pixel art is unchanged at rest, and whole when it is turned', (_, isLine, brokenAt) => {
  const art = paint(createPixels(SIDE, SIDE), (x, y) => (isLine(x, y) ? [0, 0, 0] : [255, 255, 255]));
  const isBroken = (pixels: Pixels) =>
    regionsIn(stencilWhere(pixels, (pixel) => words(pixels)[pixel] === 0xff000000)).length > 1;
  const [area, angles] = [wholeOf(art), range(1, 90)];
  expect(samePixels(sampleBlocks(turned(art, 0), area), art)).toBe(true);
  expect(
    angles.filter((degrees) => isBroken(drawShards(turned(art, degrees), area, true))).length,
  ).toBeGreaterThan(20);
  expect(angles.filter((degrees) => isBroken(sampleBlocks(turned(art, degrees), area)))).toEqual(brokenAt);
});
