import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../src/pixels/codecs';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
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
  for (let run = 0; run < 2; run++)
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
