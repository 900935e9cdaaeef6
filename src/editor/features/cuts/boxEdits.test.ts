import { expect, test } from 'vitest';
import { keyedOn } from '../../../cutout/background/recipes';
import { ALREADY_CLEAR } from '../../../cutout/keyer/recipe';
import { slicedByGrid, withSettingsOf } from './boxEdits';

const box = (y: number) => ({ x: 10, y, width: 50, height: 80 });
const [green, magenta] = [
  [0, 250, 0],
  [250, 0, 250],
].map((key) => keyedOn(key, ALREADY_CLEAR));

test('slicing by a grid leaves each line in its row', () => {
  const cutting = {
    background: green,
    lines: [
      { to: 0, boxes: [box(10)] },
      { to: 3, boxes: [box(110)] },
    ],
  };
  const { lines } = slicedByGrid(cutting, { x: 0, y: 0, width: 400, height: 200 }, { columns: 4, rows: 2 });
  expect(lines.map(({ to }) => to)).toEqual([0, 3]);
});

test('a picture takes another’s settings, and never its key', () => {
  const model = { ...green, tolerance: 90, gaps: 'keep' };
  expect(withSettingsOf(model, magenta)).toEqual({ ...magenta, gaps: 'keep' });
  const paler = keyedOn([20, 235, 20], ALREADY_CLEAR);
  expect(withSettingsOf(model, paler)).toEqual({ ...paler, tolerance: 90, gaps: 'keep' });
});
