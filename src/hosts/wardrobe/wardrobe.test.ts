// OpenPets' outfits, activities and SVG sheets, from files to verdicts and back to files.
import { mapKeys, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellArt } from '../../../test/support/art';
import { checked, context, drop, MANIFEST, newContext, sheetFile } from '../../../test/support/core';
import { zipOf, type Files } from '../../../test/support/files';
import { setLayout } from '../../atlas/edits/cells';
import { CELL } from '../../atlas/grid';
import { isShippable } from '../../core/check';
import { packagePet, zipOfPackage } from '../../core/package';
import { projectFile } from '../../export/projectFile';
import { say } from '../../messages';
import { encodeLosslessWebp } from '../../pixels/codecs';
import { readImageHeader } from '../../pixels/imageHeader';
import { createPixels, paste } from '../../pixels/pixels';
import { TARGETS } from '../targets';
import { openPets } from '../targets/openPets';

function stripOf(drawn: number) {
  const strip = createPixels(4 * CELL.width, CELL.height);
  for (const at of range(drawn)) paste(strip, cellArt(at), at * CELL.width, 0);
  return encodeLosslessWebp(strip);
}
const svgOf = (body: string, height = 1872) =>
  `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="1536" height="${height}" viewBox="0 0 1536 ${height}">${body}</svg>`;
const DISC = '<circle cx="96" cy="120" r="60" fill="#c63"/>';

const outfits = ['night.webp', 'party.svg'].map((file) => ({
  id: file.split('.')[0],
  displayName: file,
  spritesheetPath: `outfits/${file}`,
}));
const strip = { frameCount: 4, fps: 2 };
const dance = {
  id: 'dance',
  displayName: 'Dance',
  outfitId: 'default',
  spritesheetPath: 'activities/dance.webp',
  ...strip,
};
const FIELDS = {
  ...MANIFEST,
  gazeAnchor: { x: 0.5, y: 0 },
  wardrobe: {
    outfits,
    schedule: [
      {
        outfit: 'night',
        when: { time: { from: '22:00', to: '07:00' }, dates: { from: '02-29', to: '01-02' } },
      },
    ],
  },
  activities: [
    {
      ...dance,
      outfitVariants: [{ outfitId: 'night', spritesheetPath: 'activities/dance.night.webp', ...strip }],
    },
  ],
};
const ATTACHED = {
  'outfits/night.webp': await sheetFile(1),
  'outfits/party.svg': new TextEncoder().encode(svgOf(DISC)),
  'activities/dance.webp': await stripOf(4),
  'activities/dance.night.webp': await stripOf(4),
};
const PET = { 'pet.json': FIELDS, 'spritesheet.webp': await sheetFile(1), ...ATTACHED };

const verdictOn = async (files: Files) => {
  const { verdicts } = await checked(files, openPets);
  const { reasons, convertible } = verdicts.find(({ target }) => target === openPets);
  return { reasons: reasons.map(say).join(' '), convertible };
};
const zipped = async (files: Files) => ({ 'pip.zip': await zipOf(files) });
const withFields = (fields: object) => ({ ...PET, 'pet.json': { ...FIELDS, ...fields } });
const manifestIn = ({ files }) => JSON.parse(new TextDecoder().decode(files['pet.json']));

test('OpenPets takes them, in a zip or a folder', async () => {
  for (const files of [await zipped(PET), mapKeys(PET, (_, path) => `pip/${path}`)])
    expect(await verdictOn(files)).toEqual({ reasons: '', convertible: true });
});

test.each<[string, Files]>([
  [
    'outfits/night.webp, which is not there',
    Object.fromEntries(Object.entries(PET).filter(([path]) => path !== 'outfits/night.webp')),
  ],
  ['outfits/night.webp must be 1536×1872', { ...PET, 'outfits/night.webp': await sheetFile(2) }],
  ['outfits/party.svg must be what its name says', { ...PET, 'outfits/party.svg': svgOf('<script/>') }],
  ['A frame of activities/dance.webp is nearly empty', { ...PET, 'activities/dance.webp': await stripOf(3) }],
  ['must last from 1 to 12 seconds', withFields({ activities: [{ ...FIELDS.activities[0], fps: 12 }] })],
  [
    '“wardrobe.schedule” has an entry',
    withFields({ wardrobe: { outfits, schedule: [{ outfit: 'night', when: { days: ['monday'] } }] } }),
  ],
  ['also holds outfits/spare.webp', { ...PET, 'outfits/spare.webp': await sheetFile(1) }],
  ['“gazeAnchor” must have', withFields({ gazeAnchor: { x: 96, y: 0.5 } })],
])('it refuses a pet where: %s, and takes the export', async (reason, files) => {
  expect(await verdictOn(await zipped(files))).toEqual({
    reasons: expect.stringContaining(reason),
    convertible: true,
  });
  const made = await packagePet((await drop(files)).project, { target: openPets }, context);
  expect((await verdictOn({ 'pip.zip': zipOfPackage(made) })).reasons).toBe('');
});

test('its export keeps the fields and the very files, through a project file too', async () => {
  const { project, notes } = await drop(await zipped(PET));
  const into = newContext();
  const reopened = await drop({ 'a.petsmith': await projectFile(project, context) }, { into });
  const made = await packagePet(reopened.project, { target: openPets }, into);
  expect([notes, made.losses, isShippable(made), manifestIn(made)]).toEqual(['', [], true, FIELDS]);
  expect(made.files).toMatchObject(ATTACHED);
});

test('every other target gets no outfits, and only a theme the activity, and each says so', async () => {
  const { project } = await drop(PET);
  for (const target of TARGETS.filter((each) => each !== openPets)) {
    const made = await packagePet(project, { target }, context);
    expect([...Object.keys(made.files), ...Object.keys(made.project.otherFields)].join()).not.toMatch(
      /outfits|wardrobe|activities/,
    );
    const losses = made.losses.map(say).join();
    expect(losses).toContain('The outfits “night.webp” and “party.svg” are left out');
    expect(losses.includes('The extra action “Dance” is left out')).toBe(target.id !== 'clawd');
  }
});

test('a drawn outfit follows the pet to v2, and holds its neutral pose for the looks', async () => {
  const made = await packagePet(setLayout(2)((await drop(PET)).project), { target: openPets }, context);
  expect(readImageHeader(made.files['outfits/night.webp'])).toMatchObject({ width: 1536, height: 2288 });
  expect(made.losses.map(say).join()).toMatch(/“night.webp” has no looks.*“party.svg” has no frames/);
});

test('an outfit never stands in for a sheet that is missing', async () => {
  await expect(drop(await zipped({ 'pet.json': FIELDS, ...ATTACHED }))).rejects.toThrow(
    'without its sprite sheet',
  );
});

test.each([
  ['', svgOf(DISC), {}],
  ['needs 1536×1872', svgOf(DISC, 2288), {}],
  ['plain shapes', svgOf('<rect style="fill:red"/>'), {}],
  ['also holds spritesheet.webp', svgOf(DISC), { 'pip/spritesheet.webp': PET['spritesheet.webp'] }],
])('of an SVG sheet, OpenPets says “%s”, and no other host takes it', async (reason, svg, more) => {
  const { verdicts } = await checked({
    'pip/pet.json': { ...MANIFEST, spritesheetPath: 'spritesheet.svg' },
    'pip/spritesheet.svg': svg,
    ...more,
  });
  expect(verdicts.filter(({ reasons }) => reasons.length === 0).map(({ target }) => target.id)).toEqual(
    reason ? [] : ['openpets'],
  );
  expect(
    verdicts
      .find(({ target }) => target === openPets)
      .reasons.map(say)
      .join(),
  ).toContain(reason);
});
