import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { uniq } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../src/pixels/codecs';
import { MAIN, petsmith, removeScratchFolders, run, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';
import { zipOf, type Files } from '../support/files';
import { inLine, strip } from '../support/strips';

afterAll(removeScratchFolders);

const PET = { 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) };
const inFolder = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [`${folder}/${name}`, each]));
const holds = (path: string, bytes: Uint8Array) => readFileSync(path).equals(bytes);

test('an input that --out replaces is first copied, and never over an earlier copy', async () => {
  const art = await encodePng(strip(inLine(6)));
  const folder = scratchFolder({ 'art.png': art });
  const [path, backup] = [join(folder, 'art.png'), join(folder, 'art.png.petsmith-backup')];
  const { code, err } = await petsmith('preview', path, '--out', path);
  expect([code, holds(backup, art), holds(path, art)]).toEqual([0, true, false]);
  expect(err).toContain(backup);
  writeFileSync(path, await encodePng(strip(inLine(4))));
  await petsmith('preview', path, '--out', path, '--state', 'idle');
  expect([holds(backup, art), existsSync(join(folder, 'art.png.petsmith-backup-2'))]).toEqual([true, true]);
});

test('a zip rebuilt in place keeps its licence in the copy, and needs no copy once it is unchanged', async () => {
  const zip = await zipOf({ ...PET, LICENSE: 'MIT' });
  const folder = scratchFolder({ 'pip.zip': zip });
  for (let time = 0; time < 2; time++)
    await petsmith('build', join(folder, 'pip.zip'), '--out', join(folder, 'pip.zip'));
  expect(readdirSync(folder)).toEqual(['pip.zip', 'pip.zip.petsmith-backup']);
  expect(holds(join(folder, 'pip.zip.petsmith-backup'), zip)).toBe(true);
  expect(JSON.parse((await petsmith('check', folder, '--json')).out).pets).toHaveLength(1);
});

test('a copy is never put inside a pet’s folder', async () => {
  const folder = scratchFolder(inFolder('pip', PET));
  await petsmith('build', join(folder, 'pip'), '--out', join(folder, 'pip'), '--name', 'Pop');
  expect(readdirSync(join(folder, 'pip'))).toEqual(['pet.json', 'spritesheet.webp']);
  expect(JSON.parse(readFileSync(join(folder, 'pip.pet.json.petsmith-backup'), 'utf8'))).toEqual(MANIFEST);
});

test('frames clears away an earlier run, but not an input or the artist’s own files', async () => {
  const folder = scratchFolder({
    'six.png': await encodePng(strip(inLine(6))),
    'out/01-01.png': 'mine',
    'out/12-25.png': 'mine',
    'out/00-99.png': 'mine',
    'out/notes.txt': 'mine',
  });
  const out = join(folder, 'out');
  await petsmith('frames', join(folder, 'six.png'), '--out', out);
  const { out: json, err } = await petsmith('frames', join(out, '00-04.png'), '--out', out, '--json');
  expect(JSON.parse(json).rows).toEqual([[{ file: join(out, '00-00.png') }]]);
  expect(readdirSync(out)).toEqual([
    '00-00.png',
    '00-04.png',
    '00-99.png',
    '01-01.png',
    '12-25.png',
    'notes.txt',
  ]);
  expect(err).toContain('Removed 4 frames');
});

test('install --force replaces both files or neither, and keeps the folder’s others', async () => {
  const folder = scratchFolder({
    ...inFolder('new', PET),
    'pets/pip/pet.json': 'old',
    'pets/pip/LICENSE': 'MIT',
  });
  const installed = join(folder, 'pets/pip');
  const install = () => petsmith('install', join(folder, 'new'), '--dir', join(folder, 'pets'), '--force');
  mkdirSync(join(installed, 'spritesheet.webp'));
  expect([(await install()).code, readFileSync(join(installed, 'pet.json'), 'utf8')]).toEqual([2, 'old']);
  expect(readdirSync(installed)).toEqual(['LICENSE', 'pet.json', 'spritesheet.webp']);
  rmSync(join(installed, 'spritesheet.webp'), { recursive: true });
  expect([(await install()).code, readdirSync(installed)]).toEqual([
    0,
    ['LICENSE', 'pet.json', 'spritesheet.webp'],
  ]);
});

const backupsIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => path.includes('.petsmith-backup'))
      .map((path) => [path, readFileSync(join(folder, path), 'latin1')]),
  );

test('frames never takes the artist’s own numbered files, or an edited frame, for its own', async () => {
  const folder = scratchFolder({
    'three.png': await encodePng(strip(inLine(3))),
    'one.png': await encodePng(strip(inLine(1, 150, () => ({ size: 0.8 })))),
    ...Object.fromEntries(['00-00', '00-03', '01-00'].map((name) => [`out/${name}.png`, `my ${name}`])),
  });
  const out = join(folder, 'out');
  await petsmith('frames', join(folder, 'three.png'), '--out', out);
  writeFileSync(join(out, '00-01.png'), 'retouched');
  const { err } = await petsmith('frames', join(folder, 'one.png'), '--out', out);
  expect(readdirSync(out)).toEqual([
    '00-00.png',
    '00-00.png.petsmith-backup',
    '00-01.png',
    '00-03.png',
    '01-00.png',
  ]);
  expect(backupsIn(out)).toEqual({ '00-00.png.petsmith-backup': 'my 00-00' });
  expect(err).toMatch(/Removed 1 frame .*\nLeft 00-01.png, 00-03.png, and 01-00.png/);
});

test.each([
  ['out', ['out.pet.json.petsmith-backup']],
  ['out.petsmith', ['out.petsmith.petsmith-backup']],
  ['out.zip', []],
])('building to %s replaces the same pet, and for another leaves %j', async (out, backups) => {
  const folder = scratchFolder(inFolder('pip', PET));
  const build = (...args: string[]) =>
    petsmith('build', join(folder, 'pip'), '--out', join(folder, out), ...args);
  await build();
  await build('--name', 'Renamed');
  expect(backupsIn(folder)).toEqual({});
  await build('--id', 'another');
  expect(backupsIn(folder)).toEqual(
    Object.fromEntries(backups.map((name) => [name, expect.stringContaining('Renamed')])),
  );
});

test.each([
  [['plan', 'a robot', '--out'], 'prompts/idle.txt'],
  [['skill', '--dir'], 'petsmith/SKILL.md'],
])('%j keeps a copy of an edited %s, and of nothing else', async (command, edited) => {
  const folder = scratchFolder();
  await petsmith(...command, folder);
  writeFileSync(join(folder, edited), 'my words');
  await petsmith(...command.map((word) => word.replace('robot', 'fox')), folder);
  expect(backupsIn(folder)).toEqual({ [`${edited}.petsmith-backup`]: 'my words' });
});

test.each([
  ['over a pet', { 'pets/pip/pet.json': MANIFEST, 'pets/pip/spritesheet.webp': 'the old sheet' }, 'Pip old'],
  ['afresh', { 'pets/README': '' }, 'none'],
])('an install %s that is killed at any step leaves one pet whole', async (_, before, old) => {
  const [folder, copies] = [scratchFolder({ ...inFolder('new', PET), ...before }), scratchFolder()];
  const installIn = (pets: string) => [
    MAIN,
    'install',
    join(folder, 'new'),
    '--name',
    'Pop',
    '--dir',
    pets,
    '--force',
  ];
  const env = { ...process.env, WATCHED: join(folder, 'pets'), COPIES: copies };
  await run(
    process.execPath,
    ['--import', resolve('test/support/afterEachStep.js'), ...installIn(env.WATCHED)],
    undefined,
    env,
  );
  const steps = readdirSync(copies)
    .map(Number)
    .sort((a, b) => a - b)
    .map((step) => join(copies, `${step}`));
  const states = steps.map((pets) => {
    if (!existsSync(join(pets, 'pip'))) return 'none';
    const [manifest, sheet] = Object.keys(PET).map((name) => readFileSync(join(pets, 'pip', name), 'utf8'));
    return `${JSON.parse(manifest).displayName} ${sheet === 'the old sheet' ? 'old' : 'new'}`;
  });
  expect(uniq(states)).toEqual([old, 'Pop new']);

  const halfWay = steps[states.indexOf('Pop new')];
  await run(process.execPath, installIn(halfWay));
  expect(
    readdirSync(join(halfWay, 'pip'), { withFileTypes: true }).map((entry) => entry.isFile() && entry.name),
  ).toEqual(Object.keys(PET));
});

test('Ctrl+C half way through an install waits for it, and the other pet’s files are both kept', async () => {
  const folder = scratchFolder({
    ...inFolder('new', PET),
    'pets/pip/pet.json': { ...MANIFEST, id: 'another' },
    'pets/pip/spritesheet.webp': 'the old sheet',
  });
  const pets = join(folder, 'pets');
  const args = [MAIN, 'install', join(folder, 'new'), '--dir', pets, '--force'];
  const env = { ...process.env, WATCHED: pets, COPIES: scratchFolder(), SIGNAL: 'SIGINT' };
  await run(
    process.execPath,
    ['--import', resolve('test/support/afterEachStep.js'), ...args],
    undefined,
    env,
  );
  expect(
    readdirSync(join(pets, 'pip'), { withFileTypes: true }).map((entry) => entry.isFile() && entry.name),
  ).toEqual(Object.keys(PET));
  expect(Object.values(backupsIn(pets))).toEqual([expect.stringContaining('another'), 'the old sheet']);
});

test.each(['out', 'out.petsmith'])('two pets that have no names are not the same pet to %s', async (out) => {
  const folder = scratchFolder({
    'a/strips/idle.png': await encodePng(strip(inLine(3))),
    'b/strips/idle.png': await encodePng(strip(inLine(2))),
  });
  const build = (from: string) =>
    petsmith('build', join(folder, from, 'strips'), '--out', join(folder, out), '--force');
  await build('a');
  await build('a');
  expect(backupsIn(folder)).toEqual({});
  await build('b');
  expect(Object.keys(backupsIn(folder))).not.toEqual([]);
});
