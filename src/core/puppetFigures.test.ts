// Measures the puppet on generated figures of each body plan. docs/figures.md has the counts.
import { range, sum } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../test/support/core';
import { patchOf, solidPixelsOf } from '../../test/support/creatures';
import { drawFigure, PARTS, PLANS } from '../../test/support/figures';
import { puppetOf, spread, warningsOnceExported } from '../../test/support/puppets';
import { ACTIONS, SIDE_RUNS, type Action } from '../atlas/actions';
import { LOOK_CELLS, lookDirection } from '../atlas/grid';
import { facetsOf, toSketch } from '../atlas/pose/mesh';
import { factorOff, greatest, smallest } from '../helpers/numbers';
import { isFault } from '../lint/finding';
import { ANIMATED } from '../motion/puppet/openCells';
import { colourDistance, colourOf } from '../pixels/colour';
import { centreOfPixel } from '../pixels/depths';
import { alphaAt, differenceBetween, type Pixels } from '../pixels/pixels';
import { visibleStencil } from '../pixels/regions';
import { regionsIn } from '../pixels/stencils';
import { centroidOf, signedAreaOf } from '../pixels/triangles';
import { dotOf, meanOf, minus } from '../pixels/vectors';

/** The head with its eyes: its middle, and its longest spread over its shortest, which no turning changes. */
function headIn(pixels: Pixels, colour: readonly number[]) {
  const points = solidPixelsOf(pixels)
    .filter((pixel) =>
      [colour, PARTS.eye, PARTS.white].some((each) => colourDistance(colourOf(pixels, pixel), each) < 90),
    )
    .map((pixel) => centreOfPixel(pixels, pixel));
  const middle = meanOf(points);
  const moment = (a: string, b: string) =>
    sum(points.map((point) => (point[a] - middle[a]) * (point[b] - middle[b])));
  const [mean, gap] = [
    (moment('x', 'x') + moment('y', 'y')) / 2,
    Math.hypot((moment('x', 'x') - moment('y', 'y')) / 2, moment('x', 'y')),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    x: (smallest(xs) + greatest(xs)) / 2,
    y: (smallest(ys) + greatest(ys)) / 2,
    proportion: Math.sqrt((mean + gap) / (mean - gap)),
  };
}

/** A seam would show as pixels that are not solid, between two that are. A narrow gap between limbs has soft sides, and its very tip is all but solid. */
function pinholesIn({ data, width }: Pixels): number {
  let count = 0;
  for (let at = 3; at < data.length; at += 4)
    if (
      data[at] < 240 &&
      Math.min(data[at - 4], data[at + 4], data[at - 4 * width], data[at + 4 * width]) === 255
    )
      count++;
  return count;
}

const SEEDS = (process.env.PUPPET_SEEDS ?? '1').split(',').map(Number);

describe.each(PLANS.flatMap((plan) => SEEDS.map((seed) => [plan, seed] as const)))(
  'a generated %s (%i)',
  async (plan, seed) => {
    const pet = await puppetOf(drawFigure(plan, seed));
    const { row, rest, height } = pet;

    test('is taken for what it is, and draws no warning', async () => {
      expect(pet.drawing.rig.plan).toBe(plan);
      expect((await findingsOf(pet.project)).filter(isFault)).toEqual([]);
    });

    test('draws none either when its frames are taken for drawn ones, as they are once exported', async () => {
      expect(await warningsOnceExported(pet.project)).toEqual([]);
    });

    test('has no tear, hole or fold in any frame', () => {
      for (const [cell, frame] of pet.project.cells.entries()) {
        if (!frame?.pose) continue;
        const { pixels } = pet.cells[cell];
        expect(regionsIn(visibleStencil(pixels, 60)), `pieces of cell ${cell}`).toHaveLength(1);
        expect(pinholesIn(pixels), `pinholes in cell ${cell}`).toBe(0);
        const folded = facetsOf(frame.pose).filter(
          ({ rest: before, moved }) =>
            signedAreaOf(before) * signedAreaOf(moved) < 0 &&
            alphaAt(pet.drawing.sketch.pixels, toSketch(frame.pose.rig.space, centroidOf(before))) > 127,
        );
        expect(folded, `folds in cell ${cell}`).toEqual([]);
      }
    });

    test('blinks on a short frame', () => {
      const eyeArea = (pixels: Pixels) => patchOf(pixels, PARTS.eye).area + patchOf(pixels, PARTS.white).area;
      const areas = row('idle').map((pixels) => eyeArea(pixels) / eyeArea(rest));
      expect(Math.min(areas[1], areas[2])).toBeLessThan(0.3);
      expect(areas.filter((area) => area < 0.6)).toHaveLength(1);
    });

    test('looks where it should', () => {
      const colour = plan === 'blob' ? PARTS.body : PARTS.head;
      const eyesIn = (pixels: Pixels) => minus(patchOf(pixels, PARTS.eye), headIn(pixels, colour));
      row('looks').forEach((pixels, at) => {
        const gone = dotOf(minus(eyesIn(pixels), eyesIn(rest)), lookDirection(LOOK_CELLS[at]));
        expect(gone, `look ${at}`).toBeGreaterThan(4);
      });
    });

    test('has nine actions that differ', () => {
      const unlike = (a: Action, b: Action) =>
        greatest(range(4).map((at) => differenceBetween(row(a)[at], row(b)[at])));
      expect(
        smallest(ACTIONS.flatMap((a, at) => ACTIONS.slice(0, at).map((b) => unlike(a, b)))),
      ).toBeGreaterThan(2);
    });

    test.runIf(plan !== 'blob')('keeps the proportions of its head', () => {
      const { proportion } = headIn(rest, PARTS.head);
      const changes = ANIMATED.flatMap(row).map((pixels) =>
        factorOff(headIn(pixels, PARTS.head).proportion / proportion),
      );
      expect(greatest(changes)).toBeLessThan(1.06);
    });

    describe.runIf(plan === 'biped' || plan === 'quadruped')('with limbs', () => {
      test('raises one to wave', () => {
        const rises = (plan === 'biped' ? [PARTS.leftHand, PARTS.rightHand] : [PARTS.rightFoot]).flatMap(
          (colour) => row('waving').map((pixels) => patchOf(rest, colour).y - patchOf(pixels, colour).y),
        );
        expect(greatest(rises) / height).toBeGreaterThan(0.15);
      });

      test.each(SIDE_RUNS)('lifts its feet in turn in %s', (run) => {
        const gaps = row(run).map(
          (pixels) => patchOf(pixels, PARTS.leftFoot).y - patchOf(pixels, PARTS.rightFoot).y,
        );
        expect(Math.min(greatest(gaps), -smallest(gaps)) / height).toBeGreaterThan(0.03);
      });

      test('keeps its feet where they are while it idles, fails, peers and looks', () => {
        const feet = (['idle', 'failed', 'review', 'looks'] as const)
          .flatMap(row)
          .map((pixels) => patchOf(pixels, PARTS.leftFoot));
        expect(Math.max(spread(feet.map(({ x }) => x)), spread(feet.map(({ y }) => y)))).toBeLessThan(1.5);
      });
    });
  },
);
