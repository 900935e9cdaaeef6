import { describe, expect, test } from 'vitest';
import { cellArt, colourAt, paint } from '../../../test/support/art';
import {
  cellsOf,
  context,
  drop,
  findingsOf,
  inputsOf,
  newContext,
  sheetFile,
} from '../../../test/support/core';
import type { Files } from '../../../test/support/files';
import { actedStrip, BODY, generated, inLine, noisy, strip } from '../../../test/support/strips';
import { ACTIONS, standardCells } from '../../atlas/actions';
import { piecesOf } from '../../atlas/pieces';
import type { RenderedCell } from '../../atlas/renderedCell';
import { bestBackground } from '../../cutout/choose';
import { nextJob, ROW_JOBS, type KitJob } from '../../export/kit/jobs';
import { isTooNear, keyFor } from '../../export/kit/key';
import { promptFor } from '../../export/kit/prompts';
import { projectFile } from '../../export/projectFile';
import { isError } from '../../lint/finding';
import { say } from '../../messages';
import { decodeImage, encodePng } from '../../pixels/codecs';
import { createPixels, type Pixels } from '../../pixels/pixels';
import { openPet } from '../open';
import { briefOf } from './brief';
import { petFromIdea } from './petFromIdea';
import { planKit, type Plan } from './planKit';
import { reviewRow } from './reviewRows';

const IDEA = { description: 'a small orange robot with a scarf', style: 'clay' };
const empty = await petFromIdea(IDEA, [], context);
const { plan, files } = await planKit(empty, context);
const jobCalled = (name: string) => plan.jobs.find((job) => job.name === name) as Plan['jobs'][number];
const guideOf = (name: string) => decodeImage(files[jobCalled(name).guide], name);
const resultOf = async (name: string) => generated(await guideOf(name), name, jobCalled(name).frames);
const { project: based } = await drop({ 'image.png': await resultOf('base') }, { open: empty, row: 5 });

describe('a kit', () => {
  test('has a job for the base and each row, which numbers every frame and names its key', () => {
    expect(plan.jobs.map(({ name }) => name)).toEqual(['base', ...ACTIONS, 'look-row-9', 'look-row-10']);
    for (const { prompt, frames } of plan.jobs.slice(1)) {
      expect(prompt.match(/^\d\. /gm)).toHaveLength(frames);
      expect(prompt).toMatch(
        new RegExp(`exactly ${frames} poses[^]*clay[^]*one scale[^]*${plan.key}[^]*No shadows`, 'i'),
      );
    }
    expect(jobCalled('running').prompt).toContain('does not run');
    expect(
      promptFor(ROW_JOBS[7], { idea: { ...IDEA, runsAtWork: true }, model: undefined, key: keyFor([]) }),
    ).toContain('runs on the spot');
    expect(jobCalled('look-row-10').prompt).toContain('5. Looks straight to the left (270°');
    expect(empty.details).toMatchObject({ id: 'small-orange-robot', displayName: 'Small Orange Robot' });
  });

  test('takes a key that is far from the pet, by its words or its picture', async () => {
    const keyOfIdea = async (description: string, reference: Files = {}) =>
      (await briefOf(await petFromIdea({ description, style: '' }, inputsOf(reference), context), context))
        .key.name;
    const green = await encodePng(
      paint(createPixels(90, 90), (x, y) => (Math.hypot(x - 45, y - 45) < 30 ? [60, 210, 50] : null)),
    );
    expect([
      await keyOfIdea('a cat'),
      await keyOfIdea('a frog'),
      await keyOfIdea('a cat', { 'a.png': green }),
    ]).toEqual(['green', 'magenta', 'magenta']);
    expect(await keyOfIdea('a green frog in a pink dress')).not.toMatch(/green|magenta/);
  });

  test('is a whole pet once it has its base, and is saved with the project', async () => {
    expect((await findingsOf(based)).filter(isError)).toEqual([]);
    expect(nextJob(based)?.name).toBe('idle');
    expect((await drop({ 'waving.png': await resultOf('base') }, { open: based })).project.cells[0]).toEqual(
      based.cells[0],
    );
    const referred = await petFromIdea(IDEA, inputsOf({ 'a.png': await encodePng(cellArt(9)) }), context);
    const into = newContext();
    const reopened = await drop({ 'a.petsmith': await projectFile(referred, context) }, { into });
    expect([reopened.project.kit, into.sources.ids]).toEqual([referred.kit, [referred.kit?.reference]]);
  });

  test.each(['jumping', 'failed', 'look-row-9'])(
    'cuts %s cleanly when the guide is copied into it',
    async (name) => {
      const { row, frames } = ROW_JOBS.find((job) => job.name === name) as KitJob;
      const { project, mapping } = await drop({ 'image.png': await resultOf(name) }, { open: based, row });
      expect(mapping[0].figures).toHaveLength(frames);
      const cells = await cellsOf(project);
      expect(standardCells(row).map((cell) => piecesOf(cells[cell] as RenderedCell).length)).toEqual(
        Array(frames).fill(1),
      );
      expect((await reviewRow(project, row, await briefOf(project, context), context)).faults).toEqual([]);
    },
  );
});

test('a guide that is copied darker, and with noise, still goes with the background', async () => {
  const [guide, noise] = [await guideOf('review'), noisy([0, 0, 0], 6)];
  const copy = paint({ ...guide, data: guide.data.slice() }, (x, y) =>
    [8, colourAt(guide, x, y)[1] < 240 ? 160 : 245, 8].map((value, at) => value + noise(x, y)[at]),
  );
  const { project } = await drop(
    { 'image.png': await generated(copy, 'review', 6) },
    { open: based, row: 8 },
  );
  const cells = await cellsOf(project);
  expect(standardCells(8).map((cell) => Math.round((cells[cell]?.box?.height ?? 0) / 10))).toEqual(
    Array(6).fill(Math.round((cells[0]?.box?.height ?? 0) / 10)),
  );
});

test('a guide that is pasted back is refused as one', async () => {
  await expect(drop({ 'image.png': files['guides/waving.png'] }, { open: based, row: 3 })).rejects.toThrow(
    'is a guide, with no character',
  );
});

test('a pale pet of the key’s own hue is too near it', () => {
  expect([isTooNear([[130, 170, 250]], [0, 0, 255]), isTooNear([[130, 170, 250]], [0, 255, 0])]).toEqual([
    true,
    false,
  ]);
});

describe('a take is judged', () => {
  const strips: [string, number, boolean, () => Pixels][] = [
    ['count', 3, false, () => strip(inLine(3))],
    ['clipped', 3, false, () => strip(inLine(4, 150, (at) => (at === 0 ? { x: 20 } : {})))],
    ['touching', 3, true, () => strip(inLine(4, 120, (at) => (at === 1 ? { with: 'arm' } : {})))],
    ['nearKey', 3, false, () => strip(inLine(4), () => [255, 90, 0])],
    ['flatJump', 4, true, () => strip(inLine(5))],
    ['proportions', 3, false, () => strip(inLine(4, 150, () => ({ slump: 0.4 })))],
  ];

  test.each(strips)('for %s', async (kind, row, isMended, draw) => {
    const { project } = await drop({ 'image.png': await encodePng(draw()) }, { open: based, row });
    const { faults, followUp } = await reviewRow(project, row, await briefOf(project, context), context);
    expect(faults).toMatchObject([{ kind, isMended }]);
    expect(followUp?.includes(say(faults[0].correction)) ?? false).toBe(!isMended);
  });
});

describe('a working folder builds as it lies', () => {
  const inFolder = (folder: string, inside: Files) =>
    Object.fromEntries(Object.entries(inside).map(([path, bytes]) => [`${folder}/${path}`, bytes]));
  const namesIn = async (given: Files) =>
    (await openPet(inputsOf(given), context)).project.takes.map(({ name }) => name).sort();

  test('a kit, whatever else has been put in it', async () => {
    const waving = await actedStrip('waving');
    const kit = {
      ...files,
      'art/base.png': await encodePng(strip([{ x: 100 }])),
      'art/waving.png': waving,
      'out/spritesheet.webp': await sheetFile(1),
    };
    expect(await namesIn(inFolder('kit', kit))).toEqual(['kit/art/base.png', 'kit/art/waving.png']);
    expect((await drop(inFolder('kit', kit))).manifest.id).toBe('small-orange-robot');
    expect(await namesIn({ ...inFolder('kit', kit), 'review.png': waving })).toContain('review.png');
    await expect(namesIn(inFolder('kit', files))).rejects.toThrow(
      'This kit has no results yet. Save them in kit/art',
    );
  });

  test('a hatch-pet run, unless it holds a finished pet', async () => {
    const [idle, junk] = [await actedStrip('idle'), await encodePng(cellArt(1))];
    const run = {
      'decoded/idle.png': idle,
      'references/layout-guides/waving.png': junk,
      'frames/idle/00.png': junk,
      'qa/contact-sheet.png': junk,
      'pet_request.json': { pet_id: 'hatched', display_name: 'Hatched', description: 'New.', rows: [] },
    };
    expect((await drop(inFolder('run', run))).manifest).toEqual({
      id: 'hatched',
      displayName: 'Hatched',
      description: 'New.',
      spritesheetPath: 'spritesheet.webp',
    });
    expect(await namesIn(inFolder('run', run))).toEqual(['run/decoded/idle.png']);
    expect(await namesIn(inFolder('run', { ...run, 'final/spritesheet.webp': await sheetFile(1) }))).toEqual([
      'run/final/spritesheet.webp',
    ]);
  });
});

test('pixel art’s own thin limbs, in a shade of its key, are no guide', async () => {
  const sprite = (x: number, y: number) =>
    y < 20 || y > 100
      ? null
      : x > 30 && x < 90
        ? BODY
        : x > 16 && x < 23
          ? [0, 190, 0]
          : y > 50 && y < 56 && x >= 23 && x <= 30
            ? BODY
            : null;
  const picture = paint(createPixels(480, 120), (x, y) => sprite(x % 120, y) ?? [0, 255, 0]);
  expect(bestBackground(picture)).toMatchObject({ edges: 'hard' });
});

test.each([
  [undefined, '1536×1024'],
  ['3:1', '2160×720'],
] as const)('with the shape %s, every prompt asks for %s', async (shape, size) => {
  const { plan } = await planKit(
    await petFromIdea({ description: 'a fox', style: 'flat', shape }, [], context),
    context,
  );
  expect(plan.jobs.filter(({ prompt }) => !prompt.includes(size))).toEqual([]);
});
