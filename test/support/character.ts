// A character in layers, with long hair, a striped shirt, and an arm that lies on the shirt.
import { writePsdUint8Array } from 'ag-psd';
import { drawOver } from '../../src/pixels/painting';
import { createPixels, type Pixels } from '../../src/pixels/pixels';
import { paint } from './art';
import { ase } from './aseprite';
import { drawLimb } from './creatures';

export const CHARACTER = {
  line: [40, 28, 44],
  hair: [110, 70, 160],
  skin: [255, 222, 196],
  shirt: [40, 150, 90],
  stripe: [250, 230, 80],
  sleeve: [235, 235, 250],
  glove: [230, 40, 60],
  skirt: [50, 70, 150],
  iris: [30, 160, 240],
  lids: [200, 0, 200],
  secret: [0, 255, 0],
  wand: [250, 140, 0],
};

const SIZE = { width: 300, height: 400 };
type Spot = readonly [x: number, y: number];
type Stroke = readonly [colour: readonly number[], radius: number, from: Spot, to?: Spot];

function drawn(strokes: readonly Stroke[], outline = 3): Pixels {
  const art = createPixels(SIZE.width, SIZE.height);
  for (const isLine of outline > 0 ? [true, false] : [false])
    for (const [colour, radius, from, to = from] of strokes)
      drawLimb(
        art,
        isLine ? CHARACTER.line : colour,
        radius + (isLine ? outline : 0),
        { x: from[0], y: from[1] },
        { x: to[0], y: to[1] },
      );
  return art;
}

const bothSides = (strokesAt: (x: (off: number) => number) => Stroke[]): Stroke[] =>
  [-1, 1].flatMap((side) => strokesAt((off) => 150 + side * off));

const { hair, skin, shirt, stripe, sleeve, glove, skirt, iris, line, lids, secret, wand } = CHARACTER;

function stripedShirt(): Pixels {
  const art = drawn([[shirt, 48, [150, 228], [150, 252]]]);
  return paint(art, (x, y) =>
    art.data[4 * (y * art.width + x) + 1] === shirt[1] && y % 24 < 8 ? stripe : null,
  );
}

/** In the picture's pixels. */
export const POINTS = {
  eyes: [
    [120, 134],
    [180, 134],
  ],
  mouth: [150, 162],
  handOnShirt: [168, 272],
  freeHand: [72, 268],
} as const;

/** From the back to the front, by See-through's names. */
export const characterLayers = (
  holdsWand = false,
): { name: string; imageData: Pixels; hidden?: boolean }[] => [
  {
    name: 'back hair',
    imageData: drawn([[hair, 84, [150, 100]], ...bothSides((x) => [[hair, 20, [x(70), 110], [x(92), 240]]])]),
  },
  { name: 'legwear', imageData: drawn(bothSides((x) => [[skin, 12, [x(20), 310], [x(22), 372]]])) },
  { name: 'footwear', imageData: drawn(bothSides((x) => [[skirt, 13, [x(22), 378], [x(28), 380]]])) },
  {
    name: 'bottomwear',
    imageData: drawn([
      [skirt, 18, [150, 280]],
      ...bothSides((x) => [
        [skirt, 16, [x(26), 284], [x(46), 308]],
        [skirt, 16, [x(46), 308], [150, 308]],
      ]),
    ]),
  },
  { name: 'topwear', imageData: stripedShirt() },
  {
    name: 'handwear-r',
    imageData: drawn([
      [sleeve, 10, [112, 204], [78, 258]],
      [skin, 11, POINTS.freeHand],
    ]),
  },
  ...(holdsWand ? [{ name: 'wand', imageData: drawn([[wand, 4, [168, 272], [232, 300]]]) }] : []),
  {
    name: 'handwear-l',
    imageData: drawn([
      [sleeve, 10, [176, 206], [170, 260]],
      [glove, 11, POINTS.handOnShirt],
    ]),
  },
  { name: 'face', imageData: drawn([[skin, 64, [150, 116]]]) },
  {
    name: 'eyewhite',
    imageData: drawn(
      bothSides((x) => [[[255, 255, 255], 14, [x(30), 134]]]),
      0,
    ),
  },
  {
    name: 'irides',
    imageData: drawn(
      bothSides((x) => [
        [iris, 10, [x(29), 135]],
        [line, 4, [x(29), 135]],
      ]),
      0,
    ),
  },
  {
    name: 'eyelash',
    imageData: drawn(
      bothSides((x) => [[line, 3, [x(18), 122], [x(44), 123]]]),
      0,
    ),
  },
  {
    name: 'eye_close',
    hidden: true,
    imageData: drawn(
      bothSides((x) => [[lids, 3, [x(17), 138], [x(44), 138]]]),
      0,
    ),
  },
  {
    name: 'mouth',
    imageData: drawn(
      bothSides((x) => [[line, 1.6, [150, 164], [x(10), 159]]]),
      0,
    ),
  },
  {
    name: 'front hair',
    imageData: drawn([
      [hair, 30, [118, 72], [182, 72]],
      ...bothSides((x) => [[hair, 12, [x(52), 76], [x(64), 132]]]),
    ]),
  },
  { name: 'secret note', hidden: true, imageData: drawn([[secret, 40, [150, 230]]]) },
];

export function flatCharacter(): Pixels {
  const flat = createPixels(SIZE.width, SIZE.height);
  for (const { imageData, hidden } of characterLayers()) if (!hidden) drawOver(flat, imageData, 0, 0);
  return flat;
}

export const characterPsd = (layers = characterLayers()) =>
  writePsdUint8Array({ ...SIZE, children: layers } as never);

export const characterAseprite = (layers = characterLayers()) =>
  ase.file(SIZE, [
    [
      ...layers.map(({ name, hidden }) => ase.layer({ name, isVisible: !hidden })),
      ...layers.map(({ imageData }, at) => ase.cel(at, SIZE, imageData.data)),
    ],
  ]);
