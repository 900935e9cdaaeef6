import { omit, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { oval, STANDING } from '../../test/support/art';
import { framesOf } from '../../test/support/clips';
import {
  checked,
  context,
  drop,
  inputsOf,
  MANIFEST,
  markedPet,
  newContext,
  sheetFile,
  sheetOf,
} from '../../test/support/core';
import { drawFigure } from '../../test/support/figures';
import { clipOf, withExtra, withHue } from '../../test/support/wardrobe';
import { dressedIn } from '../arrange/settleStyle';
import { dropExtras } from '../atlas/edits/extras';
import { moveFrames } from '../atlas/edits/placement';
import { fitOf } from '../atlas/fit';
import { EXTRA_ROWS, firstCellOf } from '../atlas/grid';
import { copyOutfit, removeOutfits } from '../atlas/outfits/edits';
import { outfitAt, setSchedule, stretchesOn } from '../atlas/outfits/schedule';
import { inOutfit, OWN_LOOK } from '../atlas/outfits/wear';
import { inOrder, type Project } from '../atlas/project';
import { cellsOfRow } from '../atlas/rows';
import { removeLayer } from '../atlas/style/layers';
import { stepsOfRow } from '../atlas/timing';
import { manifestOf } from '../export/manifest';
import { convertFor } from '../hosts/target';
import { clawd } from '../hosts/targets/clawd';
import { openPets } from '../hosts/targets/openPets';
import { inputFilesOf } from '../import/parcel';
import { say } from '../messages';
import { decodeImage, encodePng } from '../pixels/codecs';
import { readImageHeader } from '../pixels/imageHeader';
import { samePixels } from '../pixels/pixels';
import { packParcel, unpackParcel } from '../share/parcelZip';
import { packAdditions, TO_OPENPETS } from './additions';
import { buildPet } from './build';
import { openPet } from './open';
import { packagePet, zipOfPackage } from './package';
import { restyle } from './restyle';
import { makeShareable } from './sharing';

const pet = await markedPet(1);
const hat = inputsOf({ 'hat.png': await encodePng(oval(60, 90, { x: 0, y: 0, width: 60, height: 90 })) });
const sheetIn = async (project: Project, key: number) => sheetOf(await dressedIn(project, key, context));
const jsonIn = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
const lossesOf = async (project: Project) =>
  (await packagePet(project, { target: openPets }, context)).losses.map(say).join(' ');

test('an outfit has its own look and its own fit, and leaves the pet as it was', async () => {
  const { project } = await restyle(
    pet,
    { outfit: 'tall', wear: hat, outline: { width: 30, colour: [0, 0, 0] } },
    context,
  );
  expect(samePixels(await sheetOf(project), await sheetOf(pet))).toBe(true);
  expect([project.fit, project.layers]).toEqual([undefined, undefined]);
  expect(fitOf(inOutfit(1)(project)).scale).toBeLessThan(0.9);
});

test('a frame that is mended in one outfit is mended in all', async () => {
  const dressed = inOrder(withHue('Red', 90), withHue('Blue', 180))(pet);
  const mended = moveFrames([3], 5, 0)(inOutfit(1)(dressed));
  for (const key of [OWN_LOOK, 2])
    expect(samePixels(await sheetIn(mended, key), await sheetIn(moveFrames([3], 5, 0)(dressed), key))).toBe(
      true,
    );
  expect(samePixels(await sheetIn(mended, 2), await sheetIn(dressed, 2))).toBe(false);
});

test('a copy wears things of its own, and removing an outfit takes its rules with it', async () => {
  const { project } = await restyle(pet, { outfit: 'hat', wear: hat }, context);
  const copied = setSchedule([{ outfit: 2, when: { days: ['sun'] } }])(
    copyOutfit(1, { name: 'Hat' })(project),
  );
  expect(copied.outfits.map(({ name }) => name)).toEqual(['Hat', 'Hat 2']);
  expect(samePixels(await sheetIn(copied, 2), await sheetIn(copied, 1))).toBe(true);
  expect(
    samePixels(await sheetIn(removeLayer(copied.layers[0].id)(copied), 1), await sheetIn(project, 1)),
  ).toBe(true);
  expect(removeOutfits([2])(copied)).toMatchObject({ schedule: [], outfits: [{ key: 1 }] });
});

test('the first rule that holds has the say, and hours and dates wrap round', () => {
  const schedule = [
    { outfit: 3, when: { days: ['thu'] }, enabled: false },
    { outfit: 1, when: { time: { from: '22:00', to: '07:00' } } },
    { outfit: 2, when: { dates: { from: '12-20', to: '01-02' }, days: ['thu', 'fri'] } },
  ];
  expect(stretchesOn({ schedule }, new Date(2026, 11, 31))).toEqual([
    { outfit: 1, from: 0, to: 420 },
    { outfit: 2, from: 420, to: 1320 },
    { outfit: 1, from: 1320, to: 1440 },
  ]);
  expect([1, 2, 7].map((day) => outfitAt({ schedule }, new Date(2027, 0, day, 12)))).toEqual([2, 0, 0]);
});

test('two outfits, a schedule and a 12-frame activity go to OpenPets and back with the same files', async () => {
  const dressed = inOrder(
    withHue('Night', 90),
    withHue('冬', 180),
    setSchedule([{ outfit: 2, when: { days: ['sat'] } }]),
  )(await withExtra(pet, 'dance', 12));
  const made = await packagePet(inOutfit(1)(dressed), { target: openPets }, context);
  expect(made.losses).toEqual([]);
  expect(jsonIn(made.files['pet.json'])).toMatchObject({
    wardrobe: {
      outfits: [{ id: 'night' }, { id: 'outfit-2', displayName: '冬' }],
      schedule: [{ outfit: 'outfit-2' }],
    },
    activities: [
      {
        id: 'dance',
        outfitId: 'default',
        frameCount: 12,
        fps: 8,
        outfitVariants: [{ outfitId: 'night' }, { outfitId: 'outfit-2' }],
      },
    ],
  });
  expect(samePixels(await decodeImage(made.sheet, ''), await sheetOf(pet))).toBe(true);
  const zip = { 'pip.zip': zipOfPackage(made) };
  expect((await checked(zip, openPets)).verdicts.find(({ target }) => target === openPets).reasons).toEqual(
    [],
  );
  const into = newContext();
  expect((await packagePet((await drop(zip, { into })).project, { target: openPets }, into)).files).toEqual(
    made.files,
  );
});

test('a share keeps outfits, and an extra action’s row and speed', async () => {
  const two = await withExtra(await withExtra(pet, 'first', 4), 'quick', 5, 50);
  const dressed = withHue('Night', 90)(dropExtras([EXTRA_ROWS[0]])(two));
  const { pet: packed } = await unpackParcel(packParcel((await makeShareable(dressed, context)).contents));
  const { project } = await openPet(inputFilesOf(packed), context);
  expect(jsonIn(packed.manifest)).toEqual(manifestOf(pet));
  expect(stepsOfRow(project, EXTRA_ROWS[1])).toEqual(stepsOfRow(dressed, EXTRA_ROWS[1]));
  expect(samePixels(await sheetIn(project, 1), await sheetIn(dressed, 1))).toBe(true);
});

test('past a limit of OpenPets, the message names the limit and what is past it', async () => {
  const many = inOrder(...range(17).map((at) => withHue(`Coat ${at + 1}`, at + 1)))(pet);
  expect(convertFor(openPets, many).losses.map(say)).toEqual([
    'OpenPets takes at most 16 outfits. Left out: “Coat 17”.',
  ]);
  expect(await lossesOf(await withExtra(pet, 'blur', 8, 40))).toMatch(
    /1 to 12 fps.*“Blur” becomes 16 frames at 12 fps/,
  );
  const holed = moveFrames([firstCellOf(EXTRA_ROWS[0])], 500, 0)(await withExtra(pet, 'gone', 8));
  expect(await lossesOf(holed)).toMatch(/at least 200 visible pixels.*“Gone”/);
  const tight = await packAdditions(
    withHue('Night', 90)(pet),
    { ...TO_OPENPETS, mostBytes: 2 ** 20 },
    2 ** 20,
    context,
  );
  expect([tight.additions, tight.losses.map(say)]).toEqual([
    undefined,
    ['OpenPets takes at most 1 MiB. Left out: “Night”.'],
  ]);
});

test('a clip that fits no row is offered as an extra action, with up to 32 of its frames', async () => {
  const { project, mapping } = await drop(
    { 'dance.webp': await clipOf(50, 40) },
    { open: pet, isShown: true },
  );
  expect(mapping).toMatchObject([{ isOffered: true, extraName: 'Dance' }]);
  expect(cellsOfRow(project, EXTRA_ROWS[0]).length).toBeGreaterThan(16);
  expect(samePixels(await sheetOf(omit(project, ['extras'])), await sheetOf(pet))).toBe(true);
});

test('a theme has the pet’s timing, its extra actions, and a sleep that only it is given', async () => {
  const files = inputsOf({
    'pet.json': { ...MANIFEST, animations: { waving: { frames: [24, 25, 25], fps: 5 } } },
    'spritesheet.webp': await sheetFile(1),
    'a.webp': await clipOf(12),
  });
  const build = (target) => buildPet(files, { for: target, map: ['a.webp=extra:Yo-yo'] }, context);
  const made = await build(clawd);
  const theme = jsonIn(made.files['theme.json']);
  expect(theme).toMatchObject({
    states: { sleeping: ['sleep.webp'], waking: ['idle.webp'] },
    idleAnimations: [{ file: 'yo-yo.webp', duration: 1500 }],
  });
  expect(theme.hitBoxes.default).toEqual({
    x: STANDING.x,
    y: STANDING.y,
    w: STANDING.width,
    h: STANDING.height,
  });
  expect((await framesOf(made.files['assets/waving.webp'])).durationsMs).toEqual([200, 400]);
  const { frames: sleep } = await framesOf(made.files['assets/sleep.webp']);
  expect(samePixels(sleep[0], sleep[6])).toBe(false);
  expect((await build(openPets)).project.extras.map(({ name }) => name)).toEqual(['Yo-yo']);
});

test('a theme is drawn twice as large only from art that has the detail', async () => {
  const large = inputsOf({ 'pip.png': await encodePng(drawFigure('blob', 1, 800)) });
  const widthOf = async (files) =>
    readImageHeader((await buildPet(files, { for: clawd }, context)).files['assets/idle.webp']).width;
  expect([await widthOf(large), await widthOf(inputsOf({ 'spritesheet.webp': await sheetFile(1) }))]).toEqual(
    [384, 192],
  );
});
