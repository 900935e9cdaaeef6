import { expect, test } from 'vitest';
import { paint } from '../../test/support/art';
import { fillIn, hiddenShape } from './fillIn';
import { fillRect } from './painting';
import { createPixels, wholeOf, words } from './pixels';
import { createStencil, runsOfRect, stencilOf, visibleStencil } from './regions';
import { countIn } from './stencils';

const SIZE = { width: 160, height: 160 };
const HOLE = { x: 70, y: 40, width: 18, height: 70 };
const hole = stencilOf(runsOfRect(HOLE), wholeOf(SIZE));

test.each([
  ['stripes', (_: number, y: number) => y % 12 < 5],
  ['a slanting line', (x: number, y: number) => Math.abs(y - x) < 3],
])('%s carry on behind a limb, in the picture’s own colours', (_, isDark) => {
  const [whole, holed] = [0, 1].map(() =>
    paint(createPixels(160, 160), (x, y) => (isDark(x, y) ? [20, 30, 90] : [240, 220, 180])),
  );
  fillRect(holed, HOLE, null);
  fillIn(holed, hole, createStencil(SIZE), () => 1);
  expect(new Set(words(holed)).size).toBe(2);
  const wrong = words(holed).filter((colour, pixel) => colour !== words(whole)[pixel]);
  expect(wrong.length / (HOLE.width * HOLE.height)).toBeLessThan(0.04);
});

test('there is body behind a limb that lies on it, and little behind one that lies beside it', () => {
  const hiddenShare = (bodyWidth: number) => {
    const body = paint(createPixels(160, 160), (x) => (x < bodyWidth ? [9, 9, 9] : null));
    fillRect(body, HOLE, null);
    return countIn(runsOfRect(HOLE), hiddenShape(hole, visibleStencil(body))) / (HOLE.width * HOLE.height);
  };
  expect(hiddenShare(120)).toBe(1);
  expect(hiddenShare(HOLE.x)).toBeLessThan(0.3);
});
