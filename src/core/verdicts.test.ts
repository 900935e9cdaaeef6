import { memoize, range, without } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellArt, markedSheet, playedCells } from '../../test/support/art';
import {
  cellsOf,
  checked,
  context,
  drop,
  inputsOf,
  MANIFEST,
  markedPet,
  marksOf,
  sheetFile,
} from '../../test/support/core';
import { inLine, strip } from '../../test/support/strips';
import { CELL } from '../atlas/grid';
import { frameKey, framesOf } from '../atlas/project';
import { manifestOf } from '../export/manifest';
import { TARGETS } from '../hosts/targets';
import { awesomeCodexPet } from '../hosts/targets/awesomeCodexPet';
import { chatgpt } from '../hosts/targets/chatgpt';
import { portable } from '../hosts/targets/portable';
import { qwen } from '../hosts/targets/qwen';
import { encodePng } from '../pixels/codecs';
import { createPixels, paste } from '../pixels/pixels';
import { isShippable, outlookFor, refusalsOfPet } from './check';
import { openPet } from './open';
import { packagePet } from './package';

const SHEETS = {
  v1: markedSheet(1),
  v2: markedSheet(2),
  'a hole': markedSheet(1, without(playedCells(1), 25)),
  'no neutral': markedSheet(2, without(playedCells(2), 6)),
  'a spare': markedSheet(1, [...playedCells(1), 30]),
};
const encoded = memoize((name: keyof typeof SHEETS) => encodePng(SHEETS[name]));

const manifests = fc.record(
  {
    id: fc.constantFrom('pip', 'Pip!', 'goo', 'pip--ada'),
    displayName: fc.constantFrom('Pip', 'pip.io', 'n'.repeat(90)),
    description: fc.constantFrom('An oval.', ' ', 'See ada.itch.io', 'Long. '.repeat(99)),
    author: fc.constant('Ada'),
    license: fc.constant('MIT'),
    kind: fc.constantFrom('animal', 'robot'),
    animations: fc.constantFrom(
      { dance: { frames: [0] } },
      { idle: { frames: [0, 9] } },
      { waving: { frames: [24, 30], fps: 4 } },
      { idle: { frames: [99] } },
    ),
  },
  { requiredKeys: [] },
);

/** No sheet here is near a limit of size, and encoding each for every target would take minutes. */
const unweighed = { ...context, encode: async () => new Uint8Array(1) };

test('check, build and the studio agree on every target', async () => {
  await fc.assert(
    fc.asyncProperty(manifests, fc.constantFrom(...Object.keys(SHEETS)), async (manifest, sheet) => {
      const files = { 'pet.json': { ...manifest, spritesheetPath: 'a.png' }, 'a.png': await encoded(sheet) };
      const [{ project: built }, { project: dropped }] = [
        await openPet(inputsOf(files), context),
        await drop(files),
      ];
      for (const { target, convertible } of (await checked(files)).verdicts) {
        const [made, outlook] = [
          await packagePet(built, { target }, unweighed),
          await outlookFor(dropped, target, context),
        ];
        expect([target.id, isShippable(made), isShippable(outlook)]).toEqual([
          target.id,
          convertible,
          convertible,
        ]);
      }
    }),
    { numRuns: 8 },
  );
});

test('the studio and check agree on who takes a pet as it stands', async () => {
  await fc.assert(
    fc.asyncProperty(manifests, fc.constantFrom(1 as const, 2 as const), async (fields, layout) => {
      const project = await markedPet(layout, fields);
      const cells = await cellsOf(project);
      const { verdicts } = await checked({
        'pet.json': manifestOf(project),
        'spritesheet.webp': await sheetFile(layout),
      });
      expect(TARGETS.map((target) => refusalsOfPet(project, cells, target))).toEqual(
        verdicts.map(({ reasons }) => reasons),
      );
    }),
    { numRuns: 5 },
  );
});

test('a track that no host minds is an error of the export, and no refusal', async () => {
  const project = await markedPet(1, { animations: { dance: { frames: [0, 9] } } });
  const outlook = await outlookFor(project, qwen, context);
  expect([isShippable(outlook), refusalsOfPet(project, outlook.cells, qwen)]).toEqual([false, []]);
});

test('ChatGPT gets a v2 sheet with its neutral cell clear', async () => {
  const outlook = await outlookFor(await markedPet(2), chatgpt, context);
  expect([isShippable(outlook), outlook.cells[6], outlook.cells.filter(Boolean).length]).toEqual([
    true,
    null,
    73,
  ]);
});

test('pet.json is written in ASCII', async () => {
  const { files } = await packagePet(
    await markedPet(1, { displayName: '小猫 🐈' }),
    { target: portable },
    unweighed,
  );
  expect(files['pet.json'].every((byte) => byte < 128)).toBe(true);
  expect(JSON.parse(new TextDecoder().decode(files['pet.json'])).displayName).toBe('小猫 🐈');
});

test('an older Hermes sheet opens with its rows in their places, and is convertible', async () => {
  const sheet = createPixels(9 * CELL.width, 8 * CELL.height);
  for (const cell of range(63))
    paste(sheet, cellArt(cell), (cell % 9) * CELL.width, Math.floor(cell / 9) * CELL.height);
  const files = { 'pet.json': MANIFEST, 'spritesheet.png': await encodePng(sheet) };
  const { project } = await drop(files);
  const marks = await marksOf(project);
  expect([0, 24, 56, 40, 64, 32, 8].map((cell) => marks[cell])).toEqual([0, 9, 18, 27, 36, 45, null]);
  expect(new Set(framesOf(project).map(frameKey)).size).toBe(63);
  const { verdicts } = await checked(files);
  expect(verdicts.filter(({ reasons }) => reasons.length === 0).map(({ target }) => target.id)).toEqual([
    'hermes',
  ]);
  expect(verdicts[0].convertible).toBe(true);
});

test('a pet from the gallery keeps its submission', async () => {
  const submission = {
    slug: 'pip--ada',
    pet_slug: 'pip',
    author_slug: 'ada',
    name: 'Pip',
    author: 'Ada',
    primary_category: 'Memes',
    license: 'MIT',
    canonical_key: 'game/pip',
    tags: ['oval'],
  };
  const { project } = await drop({
    'pet.json': { ...MANIFEST, id: 'pip--ada' },
    'spritesheet.webp': await sheetFile(1),
    'submission.json': submission,
  });
  const { files, cells } = await packagePet(project, { target: awesomeCodexPet }, unweighed);
  expect(refusalsOfPet(project, cells, awesomeCodexPet)).toEqual([]);
  expect(JSON.parse(new TextDecoder().decode(files['submission.json']))).toEqual(submission);
});

test('a manifest beside loose art is convertible, as build takes it', async () => {
  const { verdicts } = await checked({ 'pet.json': MANIFEST, 'idle.png': await encodePng(strip(inLine(6))) });
  expect([verdicts[0].reasons.length > 0, verdicts[0].convertible]).toEqual([true, true]);
});
