import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { colourAt, oval, paint } from '../../test/support/art';
import {
  BODY,
  checkerboard,
  GREEN,
  inLine,
  noisy,
  strip,
  type Backdrop,
  type Creature,
} from '../../test/support/strips';
import { quantile } from '../helpers/numbers';
import { colourDistance, colourOf } from '../pixels/colour';
import { bottomOf } from '../pixels/geometry';
import { createPixels, type Pixels } from '../pixels/pixels';
import { bestBackground } from './choose';
import { cutPicture, type CutFigure } from './cutPicture';

const cut = (picture: Pixels, options = {}) => cutPicture(picture, { source: 'id' }, 'strip.png', options);
const counts = async (picture: Pixels, options = {}) =>
  (await cut(picture, options)).lines.map((line) => line.length);

/** The colour that the first figure has at a point of the picture. */
async function cutColourAt(picture: Pixels, x: number, y: number, options = {}) {
  const [[{ figure, pixels }]] = (await cut(picture, options)).lines;
  return colourAt(pixels, x - figure.art.crop.x, y - figure.art.crop.y);
}

describe.each<[string, Backdrop]>([
  ['off-key, noisy green', noisy([30, 215, 45], 10)],
  ['magenta', noisy([246, 4, 238], 2)],
  ['a gradient', (x, y) => [10, 250 - x / 8 - y / 10, 20 + x / 10]],
  ['white', () => [255, 255, 255]],
  ['a checkerboard', checkerboard],
])('on %s', (_, backdrop) => {
  const picture = strip(
    inLine(4, 170, () => ({ with: 'gap' })),
    backdrop,
  );

  test('edges are soft, and hold none of the background', async () => {
    const { lines } = await cut(picture);
    expect(lines.map((line) => line.length)).toEqual([4]);
    const { pixels } = lines[0][3];
    const soft = range(pixels.width * pixels.height).filter(
      (at) => pixels.data[at * 4 + 3] > 40 && pixels.data[at * 4 + 3] < 230,
    );
    expect(soft.length).toBeGreaterThan(60);
    expect(
      quantile(
        soft.map((at) => colourDistance(colourOf(pixels, at), BODY)),
        0.98,
      ),
    ).toBeLessThan(30);
  });

  test('a gap goes, and white eyes stay', async () => {
    expect((await cutColourAt(picture, 150, 200))[3]).toBe(0);
    expect(await cutColourAt(picture, 111, 124)).toEqual([255, 255, 255, 255]);
  });
});

test.each([[[70, 150, 40]], [[40, 215, 45]]])('a green patch %j stays on green', async (patch) => {
  expect(await cutColourAt(strip(inLine(3, 150, () => ({ patch }))), 100, 190)).toEqual([...patch, 255]);
});

test('a protected colour outlasts a wide tolerance', async () => {
  const picture = strip(inLine(3, 150, () => ({ patch: [70, 190, 40] })));
  const background = { ...bestBackground(picture), tolerance: 100, gaps: 'clear' };
  expect((await cutColourAt(picture, 100, 190, { background }))[3]).toBe(0);
  expect(
    (await cutColourAt(picture, 100, 190, { background: { ...background, protect: [[70, 190, 40]] } }))[3],
  ).toBe(255);
});

test.each<[string, Creature[], number[]]>([
  ['uneven spacing', [100, 200, 470, 560, 800].map((x) => ({ x })), [5]],
  ['two poses that touch', [100, 250, 328, 480].map((x) => ({ x })), [4]],
  ['poses that all touch', inLine(6, 78), [6]],
  ['arms that reach into the next pose', inLine(5, 122, () => ({ with: 'arm' })), [5]],
  ['a jump', inLine(5, 150, (at) => ({ y: [290, 200, 100, 200, 290][at], size: 0.5 })), [5]],
  [
    'two rows',
    [...inLine(4, 150, () => ({ y: 130, size: 0.7 })), ...inLine(3, 150, () => ({ y: 280, size: 0.7 }))],
    [4, 3],
  ],
  ['one figure', inLine(1), [1]],
])('%s', async (_, creatures, expected) => expect(await counts(strip(creatures))).toEqual(expected));

test('a count from the name is only a hint', async () => {
  for (const expected of [3, 8]) expect(await counts(strip(inLine(5)), { expected })).toEqual([5]);
});

test('a detached ball stays with its owner, and out of a neighbour’s box', async () => {
  const [line] = (await cut(strip(inLine(4, 96, (at) => ({ with: at === 1 ? 'ball' : undefined }))))).lines;
  const hasBall = ({ pixels }: CutFigure) =>
    pixels.data.some((blue, at) => at % 4 === 2 && blue > 200 && pixels.data[at - 2] < 90);
  expect(line.map(hasBall)).toEqual([false, true, false, false]);
});

test('a ground line and a border are not figures', async () => {
  const lined = paint(strip(inLine(4)), (x, y) =>
    Math.min(x, y, 689 - x, 299 - y) < 3 || (y >= 249 && y < 252) ? [0, 0, 0] : null,
  );
  expect((await cut(lined)).boxes.map((line) => line.map(({ width }) => width))).toEqual([[80, 80, 80, 80]]);
});

test('specks in a transparent picture do not count as part of the figure', async () => {
  const picture = paint(oval(500, 500, { x: 150, y: 100, width: 200, height: 300 }), (x, y) =>
    x % 97 === 5 && y % 89 === 5 && x < 120 ? [9, 9, 9] : null,
  );
  expect((await cut(picture)).boxes).toEqual([[{ x: 150, y: 100, width: 200, height: 300 }]]);
});

test('a shadow on the key goes with it', async () => {
  const shadowed: Backdrop = (x, y) =>
    Math.hypot((((x - 25) % 150) - 75) / 55, (y - 250) / 10) < 1 ? [8, 150, 14] : GREEN;
  expect(
    (await cut(strip(inLine(3), shadowed))).lines[0].map(({ figure }) =>
      Math.round(bottomOf(figure.shape.box) / 3),
    ),
  ).toEqual([83, 83, 83]);
});

test('a white figure on white survives a break in its outline', async () => {
  const ring = paint(createPixels(200, 200), (x, y) =>
    Math.abs(Math.hypot(x - 100, y - 100) - 70) < 2 && !(y === 100 && x < 100)
      ? [40, 40, 40]
      : [255, 255, 255],
  );
  const background = { ...bestBackground(ring), edges: 'soft' };
  expect(await cutColourAt(ring, 100, 100, { background })).toEqual([255, 255, 255, 255]);
});
