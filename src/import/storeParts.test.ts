// What is kept of a layered file, as artists really arrange them.
import { writePsdUint8Array } from 'ag-psd';
import { expect, test } from 'vitest';
import { ase } from '../../test/support/aseprite';
import { decodeImage } from '../pixels/codecs';
import { fillRect } from '../pixels/painting';
import { countFilled, createPixels, type Pixels } from '../pixels/pixels';
import { colourOf } from '../pixels/colour';
import { solidPixelsOf } from '../../test/support/creatures';
import { openClip } from './readers/openClip';
import { readStill } from './readPicture';

const SIZE = { width: 400, height: 160 };
const [RED, BLUE, BLACK, GREY] = [
  [220, 40, 40],
  [40, 40, 220],
  [0, 0, 0],
  [120, 20, 20],
];

function drawn(colour, ...boxes: number[][]): Pixels {
  const art = createPixels(SIZE.width, SIZE.height);
  for (const [x, y, width, height] of boxes) fillRect(art, { x, y, width, height }, colour);
  return art;
}
const layer = (name: string, imageData: Pixels, more = {}) => ({ name, imageData, ...more });
const psd = (...children) => writePsdUint8Array({ ...SIZE, children });
const body = layer('body', drawn(RED, [20, 20, 70, 120]));
const eyes = layer('eyes', drawn(BLUE, [40, 40, 30, 6]));

async function partsOf(bytes): Promise<Record<string, Pixels>> {
  const { lines, blobs } = await readStill(bytes, 'x', {});
  const parts = (lines[0][0].figure.art.parts ?? []).map(async ({ name, stored }) => [
    name,
    await decodeImage(blobs.get(stored.hash), name),
  ]);
  return Object.fromEntries(await Promise.all(parts));
}
const areaOf = (pixels: Pixels, colour: number[]) =>
  solidPixelsOf(pixels).filter((pixel) => `${colourOf(pixels, pixel)}` === `${colour}`).length;

test('a strip in layers is still a strip', async () => {
  const lefts = [15, 115, 215, 315];
  const strip = psd(
    layer('body', drawn(RED, ...lefts.map((x) => [x, 20, 60, 120]))),
    layer('eyes', drawn(BLUE, ...lefts.map((x) => [x + 15, 40, 30, 6]))),
  );
  expect((await readStill(strip, 'x', {})).lines.flat()).toHaveLength(4);
});

test.each([
  [['stand', 'hand up', 'hand down']],
  [['站立1', '站立2', '挥手1', '挥手2']],
  [['1枚目', '2枚目', '3枚目']],
  [['frame 1', 'frame 2', 'frame 3 eyes shut']],
])('the layers %j are frames', async (names) => {
  const { durationsMs } = await openClip(psd(...names.map((name) => ({ ...body, name }))), 'x');
  expect(durationsMs).toHaveLength(names.length);
});

test('a hidden draft is no expression', async () => {
  const hidden = { hidden: true };
  const file = psd(body, eyes, layer('eye_close draft', eyes.imageData, hidden), {
    name: 'reference',
    children: [layer('blink', eyes.imageData, hidden)],
  });
  expect(Object.keys(await partsOf(file))).toEqual(['body', 'eyes']);
});

test('a layer that is hidden inside an expression stays hidden', async () => {
  const arts = [
    body.imageData,
    eyes.imageData,
    undefined,
    drawn(BLACK, [40, 44, 30, 2]),
    drawn(BLUE, [30, 60, 40, 40]),
  ];
  const file = ase.file(SIZE, [
    [
      ase.layer({ name: 'body' }),
      ase.layer({ name: 'eyes' }),
      ase.layer({ name: 'eye_close', isGroup: true, isVisible: false }),
      ase.layer({ name: 'Layer 1', depth: 1 }),
      ase.layer({ name: 'Layer 2', depth: 1, isVisible: false }),
      ...arts.flatMap((art, at) => (art ? [ase.cel(at, SIZE, art.data)] : [])),
    ],
  ]);
  expect(countFilled((await partsOf(file)).eye_close)).toBe(60);
});

test('what a group’s mask hides is not kept', async () => {
  const mask = { imageData: drawn([255, 255, 255], [0, 0, 55, 160]) };
  const parts = await partsOf(psd(body, { name: 'Group 1', mask, children: [eyes] }));
  expect(countFilled(parts.eyes)).toBe(15 * 6);
});

test('lines and shading over all the parts are shared among them', async () => {
  const parts = await partsOf(
    psd(
      body,
      layer('arm', drawn(BLUE, [60, 60, 16, 50])),
      layer('shading', drawn(GREY, [20, 100, 70, 10])),
      layer('lineart', drawn(BLACK, [58, 60, 2, 40], [20, 20, 2, 60])),
    ),
  );
  expect(Object.keys(parts)).toEqual(['body', 'arm']);
  expect([areaOf(parts.arm, BLACK), areaOf(parts.body, BLACK)]).toEqual([80, 120]);
  expect([areaOf(parts.arm, GREY), areaOf(parts.body, GREY)]).toEqual([160, 540]);
});
