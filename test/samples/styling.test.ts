import { meanBy, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellShowing } from '../../src/atlas/renderedCell';
import { shareOf } from '../../src/helpers/lists';
import { greatest } from '../../src/helpers/numbers';
import { driftsIn } from '../../src/lint/drifts';
import { drawnRowsOf } from '../../src/lint/rows';
import { colourOf, type Colour } from '../../src/pixels/colour';
import { matched } from '../../src/pixels/colourMatch';
import { fromLab, labPlus, mapColours, toLab, type Lab } from '../../src/pixels/perceptual';
import { recoloured } from '../../src/pixels/recolour';
import { ORIGIN } from '../../src/pixels/similarity';
import { mainColoursOf, tallyOf } from '../../src/pixels/swatches';
import { cellsOf, drop } from '../support/core';
import { deltaE, labOf, meanDeltaE, solidPixelsOf } from '../support/creatures';
import { samplePets } from '../support/samples';

const TINTS: Lab[] = [
  [0, -9.5, 3],
  [-10, 0, 0],
  [2, 7, 7],
  [-4, 0, -9],
];

// A row that had drifted by itself goes to idle's colours, not back to its own. docs/figures.md has the counts.
test('rows that are tinted by 10 ΔE are found, and come back', async () => {
  const errors: { isFound: boolean; error: number }[] = [];
  for (const [, files] of samplePets()) {
    const { project } = await drop(files);
    const [idle, ...rows] = drawnRowsOf({ project, cells: await cellsOf(project) }).slice(0, 9);
    for (const [at, row] of rows.filter((each) => driftsIn(each, idle).length === 0).entries()) {
      const tint = (colour: Colour) => fromLab(labPlus(toLab(colour), TINTS[at % TINTS.length]));
      const cells = row.cells.map(({ pixels }) =>
        cellShowing('', { pixels: mapColours(pixels, tint), offset: ORIGIN }),
      );
      // Black cannot get darker, nor white lighter.
      if (meanDeltaE(row.cells[0].pixels, cells[0].pixels) < 8) continue;
      const drifts = driftsIn({ ...row, cells }, idle);
      const error = meanBy(range(0, cells.length, 3), (frame) => {
        const drift = drifts.find((each) => each.cells.includes(row.indices[frame]))?.drift;
        return meanDeltaE(
          row.cells[frame].pixels,
          drift ? matched(cells[frame].pixels, drift.match) : cells[frame].pixels,
        );
      });
      errors.push({ isFound: drifts.length > 0, error });
    }
  }
  expect(shareOf(errors, ({ isFound }) => isFound)).toBeGreaterThan(0.95);
  expect(shareOf(errors, ({ error }) => error <= 4)).toBeGreaterThan(0.8);
});

test.each(samplePets())('recolouring %s moves no pixel of a clearly different hue', async (_, files) => {
  const [{ pixels }] = await cellsOf((await drop(files)).project);
  const polar = ({ a, b }) => ({ chroma: Math.hypot(a, b), hue: (Math.atan2(b, a) * 180) / Math.PI });
  for (const { colour: from } of mainColoursOf([tallyOf(pixels)]).slice(0, 3)) {
    const [result, own] = [recoloured(pixels, { swaps: [{ from, to: [220, 40, 160] }] }), polar(labOf(from))];
    const others = solidPixelsOf(pixels).filter((pixel) => {
      const { chroma, hue } = polar(labOf(colourOf(pixels, pixel)));
      return chroma > 20 && (own.chroma < 5 || 180 - Math.abs(180 - Math.abs(hue - own.hue)) > 60);
    });
    expect(
      greatest(others.map((pixel) => deltaE(colourOf(pixels, pixel), colourOf(result, pixel)))),
    ).toBeLessThanOrEqual(2);
  }
});
