import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paint } from '../../test/support/art';
import { deltaE, drawLimb, labOf, solidPixelsOf } from '../../test/support/creatures';
import { greatest } from '../helpers/numbers';
import { colourOf, mixColours, type Colour } from './colour';
import { fromOklab, toOklab } from './oklab';
import { fromLab, labGap, toLab } from './perceptual';
import { createPixels } from './pixels';
import { recoloured, recolouredSwatch, type Colouring } from './recolour';
import { mainColoursOf, sparing, tallyOf } from './swatches';

const one = (colour: Colour, colouring: Colouring) => recolouredSwatch(colour, [colouring]);
const channel = fc.integer({ min: 0, max: 255 });
const colour = fc.tuple(channel, channel, channel);
const [ORANGE, BLUE]: Colour[] = [
  [235, 130, 40],
  [50, 100, 220],
];
const swaps = [{ from: ORANGE, to: BLUE }];

test('both colour spaces give every colour back, and ours is CIELAB', () => {
  fc.assert(
    fc.property(colour, colour, (a, b) => {
      expect([fromLab(toLab(a)), fromOklab(toOklab(a))]).toEqual([a, a]);
      expect(labGap(toLab(a), toLab(b))).toBeCloseTo(deltaE(a, b), 1);
    }),
  );
});

test('a swatch becomes its new colour, and no clearly different hue moves', () => {
  const polar = (rgb: Colour) => ({
    chroma: Math.hypot(labOf(rgb).a, labOf(rgb).b),
    hue: (Math.atan2(labOf(rgb).b, labOf(rgb).a) * 180) / Math.PI,
  });
  fc.assert(
    fc.property(colour, colour, colour, (from, to, other) => {
      expect(deltaE(one(from, { swaps: [{ from, to }] }), to)).toBeLessThan(1);
      const [p, q] = [polar(from), polar(other)];
      if (Math.min(p.chroma, q.chroma) > 20 && 180 - Math.abs(180 - Math.abs(p.hue - q.hue)) > 60)
        expect(one(other, { swaps: [{ from, to }] })).toEqual(other);
    }),
    { numRuns: 2000 },
  );
});

test('shadows and highlights follow, in order, while cream, white and black stay', () => {
  const shades = [mixColours(ORANGE, [0, 0, 0], 0.45), ORANGE, mixColours(ORANGE, [255, 255, 255], 0.35)].map(
    (shade) => labOf(one(shade, { swaps })),
  );
  expect(shades.map(({ b }) => b < -25)).toEqual([true, true, true]);
  expect([shades[1].l - shades[0].l > 10, shades[2].l - shades[1].l > 8]).toEqual([true, true]);
  for (const other of [
    [252, 240, 220],
    [255, 255, 255],
    [12, 12, 12],
  ])
    expect(deltaE(one(other, { swaps }), other)).toBeLessThan(2);
});

test('a soft edge against white keeps none of the old colour', () => {
  const art = paint(createPixels(60, 60), () => [255, 255, 255]);
  drawLimb(art, ORANGE, 20, { x: 30, y: 30 });
  const result = recoloured(art, { swaps });
  expect(greatest(solidPixelsOf(result).map((pixel) => labOf(colourOf(result, pixel)).b))).toBeLessThan(5);
});

test('two swatches of one hue are changed apart, and two swaps can trade places', () => {
  const [BROWN, TAN]: Colour[] = [
    [104, 54, 21],
    [232, 140, 40],
  ];
  const palette = mainColoursOf([tallyOf(paint(createPixels(60, 60), (x) => (x < 40 ? BROWN : TAN)))]).map(
    (swatch) => swatch.colour,
  );
  expect(palette).toEqual([BROWN, TAN]);
  expect(one(BROWN, { swaps: [sparing(palette, { from: TAN, to: BLUE })] })).toEqual(BROWN);
  expect([ORANGE, BLUE].map((each) => one(each, { swaps: [...swaps, { from: BLUE, to: ORANGE }] }))).toEqual([
    BLUE,
    ORANGE,
  ]);
});
