import fc from 'fast-check';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { smallest } from '../helpers/numbers';
import { compiledKernels, withKernels, Workbench } from './kernels';
import { distancesTo, runsOf, stencilOf, visibleStencil } from './regions';

const MEGABYTE = 2 ** 20;

test('a bench that has grown large asks to be let go, once its work is done', () => {
  const bench = new Workbench(compiledKernels());
  expect(bench.isSwollen).toBe(false);
  expect(bench.run(() => (bench.room(60 * MEGABYTE), bench.isSwollen))).toBe(false);
  expect(bench.isSwollen).toBe(true);
});

test('what is kept is copied once, however much has been kept before', () => {
  const bench = new Workbench(compiledKernels());
  for (const fill of range(20)) {
    const array = new Uint8Array(MEGABYTE).fill(fill);
    bench.run(() => bench.keep(array));
    const [first, second, held] = bench.run(() => [
      bench.keep(array),
      bench.keep(array),
      bench.take(bench.keep(array), new Uint8Array(1))[0],
    ]);
    expect([second, held]).toEqual([first, fill]);
  }
});

/** Of any width, since a kernel works sixteen pixels at a time. */
const stencils = fc
  .record({ width: fc.integer({ min: 1, max: 50 }), height: fc.integer({ min: 1, max: 9 }) })
  .chain((size) =>
    fc
      .array(fc.integer({ min: 0, max: 9 }), {
        minLength: size.width * size.height,
        maxLength: size.width * size.height,
      })
      .map((values) => ({ ...size, data: Uint8Array.from(values, (value) => Number(value === 0)) })),
  );

test('runs hold just the pixels of their stencil', () =>
  fc.assert(
    fc.property(stencils, (stencil) => {
      expect(stencilOf(runsOf(stencil), { x: 0, y: 0, ...stencil }).data).toEqual(stencil.data);
    }),
  ));

test('a distance is the steps to the nearest pixel', () =>
  fc.assert(
    fc.property(stencils, (stencil) => {
      const { width, data } = stencil;
      const inside = range(data.length).filter((pixel) => data[pixel]);
      const steps = (a: number, b: number) =>
        Math.max(
          Math.abs((a % width) - (b % width)),
          Math.abs(Math.floor(a / width) - Math.floor(b / width)),
        );
      expect([...distancesTo(stencil)]).toEqual(
        range(data.length).map((pixel) => smallest([255, ...inside.map((other) => steps(pixel, other))])),
      );
    }),
  ));

test('a pixel is visible if its alpha is above the floor', () =>
  fc.assert(
    fc.property(fc.uint32Array({ minLength: 1, maxLength: 70 }), fc.nat(255), (colours, floor) => {
      const pixels = { width: colours.length, height: 1, data: new Uint8ClampedArray(colours.buffer) };
      expect([...visibleStencil(pixels, floor).data]).toEqual(
        [...colours].map((colour) => Number(colour >>> 24 > floor)),
      );
    }),
  ));

test('an array that there is no room to keep is copied for the one piece of work', () => {
  const [bench, array] = [new Workbench(compiledKernels()), new Uint8Array(8 * MEGABYTE).fill(7)];
  expect(bench.run(() => bench.take(bench.keep(array) + array.length - 1, new Uint8Array(1))[0])).toBe(7);
});

test('work inside other work may swell the bench, which is then replaced', () => {
  const swollen = withKernels((_, bench) => (withKernels(() => bench.room(60 * MEGABYTE)), bench));
  expect(withKernels((_, bench) => bench)).not.toBe(swollen);
});
