import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, uniq, zip } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { piecesOf } from '../../src/atlas/pieces';
import { present } from '../../src/helpers/lists';
import { greatest } from '../../src/helpers/numbers';
import { extractFrames } from '../../src/import/extractFrames';
import { differencesIn } from '../../src/lint/thumbnail';
import { clearHiddenColour, type Pixels } from '../../src/pixels/pixels';
import { colourAt } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { framesOf } from '../support/clips';
import { cellsOf, drop } from '../support/core';
import { caseFile, measure, readSample, sample, samplesIn } from '../support/samples';

afterAll(removeScratchFolders);

const named = (folder: string, extension: string) =>
  samplesIn(folder).filter((path) => path.endsWith(extension));
const open = (path: string) => framesOf(readSample(path), path);
const picture = async (path: string) => (await open(path)).frames[0];
const mostOff = (a: Pixels, b: Pixels) =>
  a.width === b.width && a.height === b.height
    ? a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0)
    : Infinity;

test.each(named('formats/gif', '.conf'))('%s', async (path) => {
  const [, ...sections] = readFileSync(sample(path), 'utf8').split(/\[frame\d+\]/);
  const { frames, durationsMs, width, height } = await open(path.replace('.conf', '.gif'));
  expect(frames).toHaveLength(sections.length);
  sections.forEach((section, at) => {
    const expected = {
      width,
      height,
      data: new Uint8ClampedArray(readSample(`formats/gif/${/pixels = (\S+)/.exec(section)?.[1]}`)),
    };
    clearHiddenColour(expected);
    expect([mostOff(frames[at], expected), durationsMs[at]]).toEqual([
      0,
      10 * Number(/delay = (\d+)/.exec(section)?.[1] ?? 10),
    ]);
  });
});

test.each(named('formats/webp-animated', '.webp'))('%s', async (path) => {
  const references = await Promise.all(
    named('formats/webp-animated', '.png')
      .filter((each) => each.startsWith(path.slice(0, -5)))
      .map(picture),
  );
  expect((await open(path)).frames.map((frame, at) => mostOff(frame, references[at]) <= 1)).toEqual(
    references.map(() => true),
  );
});

test.each(named('aseprite/asefile', '.aseprite'))('%s', async (path) => {
  const stem = path.replace('.aseprite', '');
  const numbered = named('aseprite/asefile', '.png').filter((each) => new RegExp(`^${stem}_\\d+`).test(each));
  const { frames } = await open(path);
  // Aseprite rounds at every step of a blend.
  for (const [at, reference] of (numbered.length > 0 ? numbered : [`${stem}.png`]).entries())
    expect(mostOff(frames[at], await picture(reference))).toBeLessThanOrEqual(4);
});

test('an Aseprite file and its exported sheet agree', async () => {
  const stem = 'aseprite/deliveryman/16x16Deliveryman';
  const framesFrom = async (extension: string) => {
    const { rows } = JSON.parse(
      (await petsmith('frames', sample(stem + extension), '--out', scratchFolder(), '--json')).out,
    );
    return rows.flat().map(({ file, durationMs }) => [durationMs, readFileSync(file).toString('base64')]);
  };
  const fromSheet = await framesFrom('.json');
  expect([fromSheet.length, fromSheet]).toEqual([6, await framesFrom('.aseprite')]);
});

test.each(named('formats/jpeg-exif', '.jpg'))('%s is upright', async (path) => {
  expect((await picture(path)).width).toBe(path.includes('Landscape') ? 1800 : 1200);
});

test.each(samplesIn('piskel'))('%s', async (path) =>
  expect(await open(path)).toMatchObject({ width: 60, height: 60, frames: { length: 2 } }),
);

test.each([
  'animated/blip',
  'animated/terminal-ghost',
  'frames/shimeji',
  'aseprite/player.aseprite',
  'stills/plush.png',
])('%s becomes a whole pet', async (path) => {
  const out = join(scratchFolder(), 'pet.zip');
  const built = await petsmith('build', sample(path), '--out', out);
  expect([built.code, built.out.includes('made up')]).toEqual([0, !path.startsWith('animated')]);
  const figures = await measure(out);
  expect(figures).toMatchObject({ faults: [], cells_touching_border: 0 });
  expect(figures.jump_lift_px).toBeGreaterThanOrEqual(12);
});

test('a long walk on dithered grey becomes a clean loop of eight', async () => {
  const { project } = await drop({ 'walk-south.gif': readSample('animated/walk-south.gif') });
  const cells = present((await cellsOf(project)).slice(8, 16));
  expect(uniq(cells.map(({ key }) => key))).toHaveLength(8);
  expect(cells.map((cell) => piecesOf(cell).length)).toEqual(Array(8).fill(1));
  const steps = range(8).map((at) => differencesIn(cells)[at][(at + 1) % 8]);
  expect(steps[7]).toBeLessThanOrEqual(1.2 * greatest(steps.slice(0, 7)));
});

const expectations = readFileSync(caseFile('EXPECTED.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test.each(expectations)('%s has %s frames, and the right colours', async (name, count, ...colours) => {
  const bytes = new Uint8Array(readFileSync(caseFile(name)));
  expect((await extractFrames(bytes, name, { keepsBackground: true })).rows.flat()).toHaveLength(
    Number(count),
  );
  const { frames } = await framesOf(bytes, name);
  for (const [frame, colour] of zip([frames[0], frames.at(-1)], colours.slice(0, 2)).filter(
    ([, given]) => given,
  )) {
    const middle = colourAt(frame, frame.width >> 1, frame.height >> 1);
    expect(
      greatest(colour.split(',').map((level, at) => Math.abs(Number(level) - middle[at]))),
    ).toBeLessThanOrEqual(3);
  }
});
