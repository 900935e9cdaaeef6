import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourAt, oval, paint } from '../../test/support/art';
import { pixelArtBlock } from './pixelArt';
import { createPixels, type Pixels } from './pixels';
import { resampleNearest, resampleSmooth } from './resample';

const coverage = ({ data }: Pixels) =>
  data.reduce((total, value, at) => total + (at % 4 === 3 ? value / 255 : 0), 0);
const tiles = (block: number) =>
  paint(createPixels(5 * block, 7 * block), (x, y) => [
    Math.floor(x / block) * 50,
    Math.floor(y / block) * 30,
    0,
  ]);

test('colour hidden under clear pixels never bleeds into an edge', () => {
  const art = paint(createPixels(40, 40), (x) => (x < 21 ? [200, 0, 0, 255] : [0, 255, 0, 0]));
  const { data } = resampleSmooth(art, { scale: 0.37, x: 2, y: 2, width: 20, height: 20 });
  expect(data.some((value, at) => at % 4 === 0 && value === 200)).toBe(true);
  expect(data.filter((value, at) => at % 4 === 1 && value > 0)).toHaveLength(0);
});

test('area follows the square of the scale', () => {
  const art = oval(120, 120, { x: 10, y: 10, width: 100, height: 100 });
  fc.assert(
    fc.property(fc.double({ min: 0.2, max: 2, noNaN: true }), (scale) => {
      const side = Math.ceil(120 * scale) + 8;
      const scaled = resampleSmooth(art, { scale, x: 4.3, y: 4.6, width: side, height: side });
      expect(coverage(scaled) / coverage(art) / scale ** 2).toBeCloseTo(1, 1);
    }),
  );
});

test('pixel art scales without new colours', () => {
  const scaled = resampleNearest(tiles(1), { scale: 3, x: 0, y: 0, width: 15, height: 21 });
  expect(scaled).toEqual(tiles(3));
  expect(colourAt(scaled, 3, 6)).toEqual([50, 60, 0, 255]);
});

test('pixel art is recognised at the size that it was saved', () => {
  expect([1, 4, 7].map((block) => pixelArtBlock(tiles(block)))).toEqual([1, 4, 7]);
  expect(pixelArtBlock(oval(90, 90, { x: 0, y: 0, width: 90, height: 90 }))).toBeNull();
});
