import { expect, test } from 'vitest';
import { cellOf, oval } from '../../test/support/art';
import { cellsOf, context, drop, jobs, sheetOf } from '../../test/support/core';
import { patchOf } from '../../test/support/creatures';
import { drawFigure } from '../../test/support/figures';
import { GREEN } from '../../test/support/strips';
import { replaceArt } from '../arrange/replaceArt';
import { rigOf } from '../core/rig';
import { takeIn } from '../import/cargo';
import { cargoOf, takesIn } from '../import/take';
import { decodeImage, encodePng } from '../pixels/codecs';
import { drawOver, fillRect } from '../pixels/painting';
import { createPixels, wholeOf } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { lesserReduction } from './reduction';
import { shapeOfCell } from './shape';

const [HEAD, BODY] = [
  [40, 60, 220],
  [200, 90, 40],
] as const;

function onGreen(width: number, height: number) {
  const picture = createPixels(width, height);
  fillRect(picture, wholeOf(picture), GREEN);
  return picture;
}

/** It is 1,300 px tall, and with its arm raised, too tall to be kept as it is. Its canvas does not halve evenly. */
function pose(isWaving: boolean) {
  const picture = onGreen(1601, 2049);
  const draw = (x: number, y: number, width: number, height: number, colour) => {
    const part = oval(width, height, { x: 0, y: 0, width, height });
    for (let at = 0; at < part.data.length; at += 4) part.data.set(colour, at);
    drawOver(picture, part, x, y);
  };
  if (isWaving) draw(960, 350, 200, 1300, BODY);
  draw(400, 1100, 800, 800, BODY);
  draw(520, 600, 560, 560, HEAD);
  return encodePng(picture);
}

const [idle, waving] = [await pose(false), await pose(true)];
const headIn = async (project, cell) => patchOf(cellOf(await sheetOf(project), cell), HEAD);

test('poses on one canvas keep their sizes, whichever of them are reduced', async () => {
  const { project } = await drop({ 'idle.png': idle, 'waving.png': waving });
  expect(project.takes.flatMap(({ pictures }) => pictures.map(({ width }) => width))).toEqual([1601, 801]);
  expect((await headIn(project, 24)).area / (await headIn(project, 0)).area).toBeCloseTo(1, 1);
});

test('a reduced frame that is replaced from a file of its canvas stays where it was', async () => {
  const { project } = await drop({ 'x.png': waving });
  expect(project.takes[0].pictures[0].width).toBe(801);
  const reading = await jobs.readStill(idle, 'idle.png', { isInSequence: true });
  takeIn(cargoOf(reading, idle), context);
  const shape = shapeOfCell((await cellsOf(project))[0]);
  const replaced = replaceArt(0, takesIn('idle.png', reading)[0], shape)(project);
  const [before, after] = [await headIn(project, 0), await headIn(replaced, 0)];
  expect([after.x - before.x, after.y - before.y].map(Math.abs).every((step) => step < 1)).toBe(true);
  expect(after.area / before.area).toBeCloseTo(1, 1);
});

test('`frames` and `rig` speak of the file’s own pixels', async () => {
  const { rows } = await jobs.extractFrames(waving, 'x.png', { keepsBackground: false });
  expect(await decodeImage(rows[0][0].png, '')).toMatchObject({ width: 1601, height: 2049 });

  const small = drawFigure('biped', 2);
  const by = 2400 / small.height;
  const large = onGreen(Math.round(by * small.width), 2400);
  drawOver(large, scaled(small, by), 0, 0);
  const eyesOf = async (picture) => {
    const { project } = await drop({ 'x.png': await encodePng(picture) });
    return [(await rigOf(project, '', context)).parts.eyes, project.takes[0].pictures[0].fullSize];
  };
  const [[usual], [eyes, fullSize]] = [await eyesOf(small), await eyesOf(large)];
  expect([eyes.length, fullSize.height]).toEqual([2, 2400]);
  eyes
    .flat()
    .forEach((value, at) => expect(Math.abs(value / by - usual.flat()[at])).toBeLessThan(small.height / 50));
});

test('figures that have come out smaller than a theme needs are reduced less', () => {
  const figures = (side: number) => [{ width: side / 2, height: side }];
  expect([500, 312, 100].map((side) => lesserReduction(4, figures(side)))).toEqual([undefined, 2, 1]);
  expect(lesserReduction(1, figures(100))).toBeUndefined();
});
