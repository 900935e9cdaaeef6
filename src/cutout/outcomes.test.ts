// Each picture here has a first reading that is plausible, and wrong.
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { colourAt, paint } from '../../test/support/art';
import { drop } from '../../test/support/core';
import {
  BODY,
  checkerboard,
  GREEN,
  inLine,
  noisy,
  scene,
  strip,
  type Backdrop,
} from '../../test/support/strips';
import { present } from '../helpers/lists';
import { encodePng } from '../pixels/codecs';
import { encodeAnimatedWebp } from '../pixels/animationEncoders';
import { colourOf, isPureKey } from '../pixels/colour';
import { bottomOf } from '../pixels/geometry';
import { createPixels, crop, wholeOf, type Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { cutPicture, type CutFigure } from './cutPicture';

const cut = (picture: Pixels, options = {}) => cutPicture(picture, { source: 'id' }, 'strip.png', options);
const sizesIn = async (picture: Pixels) =>
  (await cut(picture)).boxes.map((line) => line.map(({ width, height }) => `${width}×${height}`));
const pixelsWhere = (pixels: Pixels, matches: (r: number, g: number, b: number) => boolean) =>
  range(pixels.width * pixels.height).filter(
    (at) => pixels.data[at * 4 + 3] > 64 && matches(...colourOf(pixels, at)),
  );
const isGreenish = (r: number, g: number, b: number) => g > r + 25 && g > b + 25;
const times = (count: number, value: unknown) => Array(count).fill(value);
const PLAIN = '80×150';

test('a figure in two shades of white is no checkerboard', async () => {
  const picture = paint(createPixels(900, 260), (x, y) =>
    x % 150 < 15 ||
    x % 150 > 135 ||
    y < 20 ||
    y > 240 ||
    Math.hypot(((x % 150) - 75) / 66, (y - 130) / 118) > 1
      ? GREEN
      : ((x + 2 * y) >> 4) % 2
        ? [253, 252, 251]
        : [238, 234, 236],
  );
  const { lines, doubt } = await cut(picture);
  expect([lines.flat().length, doubt]).toEqual([6, undefined]);
  expect(lines.flat().flatMap(({ pixels }) => pixelsWhere(pixels, isGreenish))).toEqual([]);
});

test('a floor shadow on white goes, and the feet stay', async () => {
  const floor: Backdrop = (x, y) =>
    times(3, 250 - 90 * Math.exp(-(((((x - 25) % 150) - 75) / 42) ** 4) - ((y - 248) / 11) ** 2));
  const [line] = (await cut(strip(inLine(3), floor))).lines;
  for (const { box } of line.map(({ figure }) => figure.shape)) {
    expect(Math.abs(bottomOf(box) - 250)).toBeLessThanOrEqual(2);
    expect(box.width).toBeLessThanOrEqual(82);
  }
  expect(line).toHaveLength(3);
});

test('key colour leaves the small gaps of a wheel, lit or in shade', async () => {
  const wheeled = paint(strip(inLine(3)), (x, y) => {
    const [dx, dy] = [((x - 25) % 150) - 75, y - 205];
    const isBetweenSpokes =
      x < 450 &&
      Math.hypot(dx, dy) < 26 &&
      Math.abs(dx) > 2 &&
      Math.abs(dy) > 2 &&
      Math.abs(Math.abs(dx) - Math.abs(dy)) > 3;
    return isBetweenSpokes ? GREEN.map((level) => level * (dy > 0 ? 0.6 : 0.88)) : null;
  });
  expect(
    (await cut(wheeled)).lines.flat().map(({ pixels }) => pixelsWhere(pixels, isGreenish).length),
  ).toEqual([0, 0, 0]);
});

test('a much enlarged strip gains no fringe', async () => {
  const { lines } = await cut(scaled(strip(inLine(2)), 6));
  expect(lines.flat().map(({ pixels }) => pixelsWhere(pixels, isGreenish).length)).toEqual([0, 0]);
});

test('specks of a checkerboard are no part of a pose', async () => {
  const specked = paint(strip(inLine(3), checkerboard), (x, y) =>
    x % 53 < 2 && y % 47 < 2 && Math.abs(((x - 25) % 150) - 75) > 45 ? [184, 184, 186] : null,
  );
  expect(await sizesIn(specked)).toEqual([times(3, PLAIN)]);
});

test('broken grid lines neither join the figures nor stay on them', async () => {
  const creatures = [170, 350].flatMap((y) => inLine(4, 130, () => ({ y })));
  const figures = strip(creatures, () => GREEN, 380);
  const picture = paint(createPixels(figures.width, figures.height), (x, y) => {
    const colour = colourAt(figures, x, y);
    if (!isGreenish(colour[0], colour[1], colour[2])) return colour;
    return (x % 42 < 2 && (y + 3 * x) % 90 < 70) || (y % 42 < 2 && (x + 3 * y) % 90 < 70)
      ? [120, 130, 135]
      : null;
  });
  const { lines } = await cut(picture);
  expect(lines.map((line) => line.length)).toEqual([4, 4]);
  for (const { pixels } of lines.flat())
    expect(pixelsWhere(pixels, (_, __, b) => b === 135).length).toBeLessThan(4);
});

test('sprites that fill their tiles are cut on the tiles', async () => {
  const picture = paint(createPixels(240, 120), (x, y) => {
    const [u, v, step] = [x % 40, y % 40, Math.floor(x / 40) % 3];
    if (Math.hypot((u - 19.5) / 20.2, (v - 16) / 16.7) < 1)
      return u < 14 && v > 8 && v < 22 ? BODY : [255, 245, 170];
    return v > 26 && [8 + step, 26 - step].some((leg) => u >= leg && u < leg + 5) ? [60, 40, 40] : null;
  });
  expect(await sizesIn(picture)).toEqual(times(3, times(6, '40×40')));
});

test('a generator’s mark in the corner is left out', async () => {
  const picture = strip(inLine(4));
  const marked = paint(picture, (x, y) =>
    Math.sqrt(Math.abs(x - picture.width + 40)) + Math.sqrt(Math.abs(y - 265)) < 4.5
      ? GREEN.map((level) => (level + 255) / 2)
      : null,
  );
  expect(await sizesIn(marked)).toEqual([times(4, PLAIN)]);
});

test('bubbles that trail each pose are not lettering', async () => {
  const picture = paint(strip(inLine(5, 170)), (x, y) => {
    const [pose, u] = [Math.floor(x / 170), x % 170];
    const isBubble =
      Math.hypot((u - 45) / (7 + (pose % 3) / 2), (y - 225) / 10) < 1 ||
      Math.hypot((u - 24) / 5, (y - 228) / 7) < 1;
    return isBubble && pose < 5 ? [215, 238, 255] : null;
  });
  expect((await cut(picture)).boxes[0].map(({ x }) => x % 170)).toEqual(times(5, 20));
});

test('a beam that reaches the next pose stays with the one that fires it', async () => {
  const picture = paint(strip(inLine(5)), (x, y) =>
    x > 438 && x < 520 && Math.abs(y - 195) < 34 ? [90, 160, 255] : null,
  );
  const [line] = (await cut(picture)).lines;
  expect(
    line.map(({ pixels }) => pixelsWhere(pixels, (r, _, b) => b > 240 && r < 120).length > 1000),
  ).toEqual([false, false, true, false, false]);
});

test('a picture with nothing plain behind it is doubted, and asks for the model', async () => {
  const busy: Backdrop = (x, y) => [
    128 + 100 * Math.sin(x / 5 + y / 9),
    128 + 100 * Math.sin(y / 4),
    128 + 100 * Math.cos(x / 7),
  ];
  expect(await cut(strip(inLine(1), busy))).toMatchObject({ doubt: 'background', wantsModel: true });
});

test.each([[GREEN], [[250, 6, 245]], [[128, 128, 130]], [[253, 253, 252]]])(
  'a clean strip on %j is sure, and does not',
  async (key) => {
    const { confidence, wantsModel, lines } = await cut(strip(inLine(4), noisy(key, 2)));
    expect([confidence > 0.95, wantsModel]).toEqual([true, false]);
    expect(lines.flat().flatMap(({ pixels }) => pixelsWhere(pixels, isPureKey))).toEqual([]);
  },
);

test('a codec’s specks round a figure on white are not kept as dust', async () => {
  const clean = strip(inLine(3), () => [255, 255, 255]);
  const isWhite = (x: number, y: number) => colourAt(clean, x, y)[2] === 255;
  const specked = paint(crop(clean, wholeOf(clean)), (x, y) =>
    (x * 7 + y * 3) % 11 === 0 &&
    y > 135 &&
    isWhite(x, y) &&
    [-4, 4].some((step) => x > 4 && x < clean.width - 4 && !isWhite(x + step, y))
      ? [236, 236, 236]
      : null,
  );
  const isPaleBelowTheEyes = ({ pixels }: CutFigure) =>
    pixelsWhere(pixels, (_, __, b) => b > 220).filter((at) => at > 45 * pixels.width);
  expect((await cut(specked)).lines.flat().flatMap(isPaleBelowTheEyes)).toEqual([]);
});

test('boxy figures on a vivid key are not taken for panels, and need no model', async () => {
  const isRobot = (x: number, y: number) =>
    Math.hypot(Math.max(0, Math.abs((x % 200) - 100) - 45), Math.max(0, Math.abs(y - 120) - 55)) < 20;
  const robots = paint(createPixels(1200, 240), (x, y) =>
    isRobot(x, y) ? [120 + (y >> 1), 90, 200 - ((x % 200) >> 1)] : GREEN,
  );
  const reading = await cutPicture(robots, { source: 'robots' }, 'a', {});
  expect([reading.lines.flat().length, reading.doubt, reading.wantsModel]).toEqual([6, undefined, false]);
});

test('a clip’s frame that holds only its background is blank', async () => {
  const strips = [100, 100, 104].map((x) => strip([{ x }], () => GREEN));
  const frames = range(3).map((at) => ({
    pixels: paint(createPixels(240, 300), (x, y) => (at === 1 ? GREEN : colourAt(strips[at], x, y))),
    durationMs: 80,
  }));
  const { project } = await drop({ 'idle.webp': await encodeAnimatedWebp(frames) });
  expect(new Set(project.cells.slice(0, 6).map((frame) => frame?.art.page))).toEqual(new Set([0, 2]));
});

test('shading that passes through the background’s grey leaves no hole, and a real gap does', async () => {
  const GREY = 225;
  const picture = paint(createPixels(400, 400), (x, y) => {
    const [fromFace, fromGap] = [Math.hypot(x - 200, y - 150), Math.hypot(x - 200, y - 300)];
    if (Math.hypot(x - 200, y - 200) > 170 || fromGap < 25) return times(3, GREY);
    return fromFace < 90 ? times(3, Math.min(255, GREY + (x - 240) * 0.75)) : BODY;
  });
  const [[{ pixels, figure }]] = (await cut(picture)).lines;
  const alphaAt = (x: number, y: number) => colourAt(pixels, x - figure.art.crop.x, y - figure.art.crop.y)[3];
  expect([alphaAt(240, 150), alphaAt(200, 300)]).toEqual([255, 0]);
});

test('of two subjects in a photo, one becomes the pet, and the other waits in the tray', async () => {
  const photo = strip([{ x: 120 }, { x: 330, size: 0.9 }], scene);
  const { project } = await drop({ 'IMG_1.png': await encodePng(photo) });
  expect([new Set(present(project.cells).map(({ art }) => art.crop.x)).size, project.tray.length]).toEqual([
    1, 1,
  ]);
});
