import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../src/pixels/codecs';
import { markedSheet } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';
import { hatPicture } from '../support/creatures';
import { openPackage, zipOf, type Files } from '../support/files';
import { fetchOpenPetsInstaller, fetchQwenImporter } from '../support/importers';
import { measure, sample, samplesIn } from '../support/samples';

afterAll(removeScratchFolders);

const [qwenAccepts, olderOpenPetsAccepts] = await Promise.all([
  fetchQwenImporter(),
  fetchOpenPetsInstaller(),
]);
/** Export makes all pets alike, so these are the ones that start out least like a package. */
const PETS = ['pets/bella', 'pets/raincoat-cat', 'pets/volt', ...samplesIn('zips')];

async function built(input: string, name: string, ...options: string[]) {
  const out = join(scratchFolder(), name);
  expect(await petsmith('build', input, '--out', out, ...options)).toMatchObject({ code: 0 });
  return out;
}

const buildFor = (path: string, target: string) => built(sample(path), 'pet.zip', '--for', target);
const hat = join(scratchFolder({ 'hat.png': await encodePng(hatPicture()) }), 'hat.png');

test.each(PETS)('%s, exported for qwen, is taken by its importer', async (path) => {
  expect(await qwenAccepts(await buildFor(path, 'qwen'))).toBe(true);
});

test.each([
  ['a styled pet', 'pets/carrot', ['--outline', '3', '--wear', hat]],
  ['a puppet', 'stills/plush.png', []],
])('%s is taken by qwen’s importer and by OpenPets’', async (_, path, options) => {
  const project = await built(sample(path), 'pet.petsmith', ...options);
  expect([
    await qwenAccepts(await built(project, 'pet.zip', '--for', 'qwen')),
    await olderOpenPetsAccepts(await built(project, 'pet.zip', '--for', 'openpets')),
  ]).toEqual([true, true]);
});

test('a pet with an outfit is taken by both, and an older OpenPets needs the plain zip', async () => {
  const project = await built(sample('pets/carrot'), 'pet.petsmith', '--outfit', 'party', '--wear', hat);
  expect([
    await qwenAccepts(await built(project, 'pet.zip', '--for', 'qwen')),
    await olderOpenPetsAccepts(await built(project, 'pet.zip')),
    await olderOpenPetsAccepts(await built(project, 'pet.zip', '--for', 'openpets')),
  ]).toEqual([true, true, expect.stringContaining('Unexpected zip file: party.webp')]);
});

test.each(['pets/bella', 'pets/raincoat-cat'])(
  '%s, exported for Codex CLI, is a faultless v1 pet',
  async (path) => {
    const out = await buildFor(path, 'codex-cli');
    expect([(await openPackage(readFileSync(out))).sheet.height, (await measure(out)).faults]).toEqual([
      1872,
      [],
    ]);
  },
);

test('qwen’s importer agrees with our verdict on odd and broken packages', { timeout: 300_000 }, async () => {
  const [v1, v2, png] = [await sheetFile(1), await sheetFile(2), await encodePng(markedSheet(1))];
  const pet = (fields: object, sheet = v1) => ({
    'pet.json': { ...MANIFEST, ...fields },
    'spritesheet.webp': sheet,
  });
  const idle = (track: object) => pet({ animations: { idle: track } });
  const under = (folder: string) => ({
    [`${folder}/pet.json`]: MANIFEST,
    [`${folder}/spritesheet.webp`]: v1,
  });
  const packages: Files[] = [
    ...[
      {},
      { id: undefined },
      { id: 'goo' },
      { id: 'Pip.2' },
      { id: '米粉' },
      { id: 'a'.repeat(65) },
      { id: 7 },
      { displayName: undefined },
    ].map((fields) => pet(fields)),
    ...[1, 2, '2', 3].flatMap((spriteVersionNumber) => [
      pet({ spriteVersionNumber }),
      pet({ spriteVersionNumber }, v2),
    ]),
    ...[undefined, 'other.webp', '../spritesheet.webp', './spritesheet.webp'].map((spritesheetPath) =>
      pet({ spritesheetPath }),
    ),
    ...[null, [], 'x', { nap: { frames: [3] } }].map((animations) => pet({ animations })),
    ...[
      { frames: [] },
      { frames: [72] },
      { frames: ['0'] },
      { frames: [0], fps: 0 },
      { frames: [0], fps: 61 },
      { frames: [0], fps: '8' },
      { frames: [40], loop: false },
    ].map(idle),
    ...[
      { width: 96, height: 208, columns: 16, rows: 9 },
      { width: 100, height: 208, columns: 8, rows: 9 },
      { width: 192 },
    ].map((frame) => pet({ frame })),
    pet({}, v2),
    pet({}, png),
    { ...pet({}), 'pet.json': `\ufeff${JSON.stringify(MANIFEST)}` },
    { ...pet({}), 'pet.json': '{' },
    { ...pet({}), 'README.md': 'Hello' },
    { 'spritesheet.webp': v1 },
    under('pip'),
    under('a/b'),
    { ...under('pip'), '__MACOSX/._pet.json': 'x' },
  ];
  const root = scratchFolder(
    Object.fromEntries(
      await Promise.all(packages.map(async (files, at) => [`${at}.zip`, await zipOf(files)])),
    ),
  );
  const zips = packages.map((_, at) => join(root, `${at}.zip`));
  const ours = JSON.parse((await petsmith('check', ...zips, '--json')).out).pets.map(
    ({ targets }) => targets.qwen.accepted,
  );
  const theirs = await Promise.all(zips.map(qwenAccepts));
  expect(new Set(theirs)).toEqual(new Set([true, false]));
  expect(packages.filter((_, at) => ours[at] !== theirs[at]).map((files) => files['pet.json'])).toEqual([]);
});
