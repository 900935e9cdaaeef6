import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { colourAt, paint } from '../../test/support/art';
import { drawLimb } from '../../test/support/creatures';
import { hardened, outlined, sharpened, shrunk } from './edges';
import { countFilled, createPixels, crop, differenceBetween, wholeOf, type Pixels } from './pixels';

const disc = createPixels(80, 80);
drawLimb(disc, [200, 60, 60], 20, { x: 40, y: 40 });
const alphas = (pixels: Pixels) => pixels.data.filter((_, at) => at % 4 === 3);
const radiusOf = (pixels: Pixels) => Math.sqrt(sum([...alphas(pixels)]) / 255 / Math.PI);

test.each([0.5, 3, 11])(
  'a smooth outline of %f px is round and soft, and leaves the art as it is',
  (width) => {
    const result = outlined(disc, { width, colour: [255, 255, 255], isSquare: false });
    expect(Math.abs(radiusOf(result) - 20 - width)).toBeLessThan(0.25);
    expect(new Set(alphas(result)).size).toBeGreaterThan(10);
    expect(colourAt(result, 40, 22)).toEqual(colourAt(disc, 40, 22));
  },
);

test('a square outline fills its corners, with no soft pixel', () => {
  const block = paint(createPixels(20, 20), (x, y) =>
    x >= 8 && x < 12 && y >= 8 && y < 12 ? [9, 9, 9] : null,
  );
  const result = outlined(block, { width: 3, colour: [255, 255, 255], isSquare: true });
  expect([countFilled(result), new Set(alphas(result)).size]).toEqual([100, 2]);
});

test('the edge shrinks by as much as is asked, and hardens to two levels', () => {
  expect(Math.abs(radiusOf(shrunk(disc, 1.5, false)) - 18.5)).toBeLessThan(0.3);
  expect([...new Set(alphas(hardened(disc, 1)))]).toEqual([0, 255]);
});

test('sharpening steepens an inner edge, and draws no rim round the outside', () => {
  const art = crop(disc, wholeOf(disc));
  expect(differenceBetween(sharpened(art, 1), art)).toBeLessThan(0.01);
  drawLimb(art, [100, 60, 60], 6, { x: 40, y: 40 });
  expect(colourAt(sharpened(art, 1), 45, 40)[0]).toBeLessThan(colourAt(art, 45, 40)[0] - 15);
});
