import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { context, drop, MANIFEST, markedPet, newContext, sheetFile } from '../../test/support/core';
import { unzip, zipOf, type Files } from '../../test/support/files';
import { inLine, strip } from '../../test/support/strips';
import { currentCutting, rebased, recut } from '../arrange/recut';
import { rowOfAction } from '../atlas/actions';
import { discardFromTray } from '../atlas/edits/cells';
import { clip, pasteClipping } from '../atlas/edits/clipping';
import { setOtherField } from '../atlas/edits/details';
import { splitTake } from '../atlas/edits/shelf';
import { setFps } from '../atlas/edits/tracks';
import { inOrder, type Project } from '../atlas/project';
import { blobsOf, cutPictures, pictureOf } from '../atlas/takes';
import { manifestOf } from '../export/manifest';
import { projectFile } from '../export/projectFile';
import { encodePng } from '../pixels/codecs';

const pet = await markedPet(1);
const sixPoses = await encodePng(strip(inLine(6)));

const FOREIGN = {
  'settings.json': { theme: 'dark', id: 7 },
  'package.json': {
    name: 'tool',
    displayName: 'A Tool',
    description: 'An extension.',
    version: '1.0.0',
    scripts: {},
  },
  'Manifest.json': { id: 'com.acme.app', name: 'Acme', description: 'An app.', version: '1' },
  'manifest.json': {
    name: 'App',
    short_name: 'App',
    id: '/',
    icons: [],
    pets: [{ spritesheetPath: 'a.webp' }],
  },
};

test.each(Object.entries(FOREIGN))('%s is no manifest, alone or beside art', async (name, fields) => {
  await expect(drop({ [name]: fields }, { open: pet })).rejects.toThrow(`${name} is not a pet’s manifest`);
  const withStrip = await drop({ [name]: fields, 'waiting.png': sixPoses }, { open: pet });
  expect([withStrip.project.details, withStrip.isNewPet]).toEqual([pet.details, false]);
  const withSheet = await drop({ [`pip/${name}`]: fields, 'pip/spritesheet.webp': await sheetFile(1) });
  expect(withSheet.project.details.id).toBe('pip');
  expect(withSheet.notes).toContain(`${name} is not part of the pet`);
});

test('a manifest under another name is known by its fields, even when it is broken', async () => {
  const sheet = await sheetFile(1);
  expect((await drop({ download: MANIFEST, 'a.webp': sheet })).project.details).toEqual(pet.details);
  expect((await drop({ 'x.json': { id: 'x1', displayName: 'X' }, 'a.webp': sheet })).project.details.id).toBe(
    'x1',
  );
  await expect(drop({ 'x.json': '{"id": "x" "spritesheetPath": ""}', 'a.webp': sheet })).rejects.toThrow(
    'a comma is missing',
  );
});

test('so is one beside strips, and one with fields that Petsmith does not know', async () => {
  const fields = {
    id: 'frank',
    displayName: 'Frank',
    spritesheetPath: 'spritesheet.webp',
    version: 1,
    homepage: 'x',
  };
  for (const art of [{ 'idle.png': sixPoses }, { 'a.webp': await sheetFile(1) }])
    expect((await drop({ 'frank.json': fields, ...art })).manifest).toMatchObject(fields);
});

test('a manifest on its own leaves the details that it does not give', async () => {
  const edited = inOrder(setFps(rowOfAction('idle'), 4), setOtherField('author', 'Ada'))(pet);
  const { manifest } = await drop({ 'pet.json': { description: 'New.' } }, { open: edited });
  expect(manifest).toEqual({ ...manifestOf(edited), description: 'New.' });
});

test.each<[string, () => Promise<Files>]>([
  ['a zip', async () => ({ 'other.zip': await zipOf({ 'pet.json': { ...MANIFEST, id: 'other' } }) })],
  ['a folder', async () => ({ 'other/pet.json': { ...MANIFEST, id: 'other' }, 'other/README.md': 'Hello' })],
])('%s whose sheet is missing says so, and takes over nothing', async (_, files) =>
  expect(drop(await files(), { open: pet })).rejects.toThrow('pet.json came without its sprite sheet'),
);

test('so does one that has only a preview picture', async () => {
  const { notes, isNewPet } = await drop(
    { 'a/pet.json': MANIFEST, 'a/preview.png': sixPoses },
    { open: pet },
  );
  expect([notes, isNewPet]).toEqual([expect.stringContaining('spritesheet.webp, which is missing'), true]);
});

test('a read that fails leaves no bytes behind', async () => {
  const into = newContext();
  await expect(drop({ 'spritesheet.webp': await sheetFile(1), 'pet.json': '{' }, { into })).rejects.toThrow(
    'pet.json',
  );
  expect(into.sources.ids).toEqual([]);
});

test('the same strip under two names is two takes, with their own cuts and one set of bytes', async () => {
  const { project } = await drop({ 'idle.png': sixPoses, 'waiting.png': sixPoses });
  const [idle, waiting] = cutPictures(project);
  expect([project.takes.map(({ name }) => name), blobsOf(project).size]).toEqual([
    ['idle.png', 'waiting.png'],
    1 + 6,
  ]);
  const cutting = currentCutting(project, waiting);
  const lines = [{ to: cutting.lines[0].to, boxes: cutting.lines[0].boxes.slice(0, 3) }];
  const after = (await recut(project, waiting, { ...cutting, lines }, context)).project;
  expect([idle, waiting].map((ref) => currentCutting(after, ref).lines[0])).toMatchObject([
    { to: 0, boxes: { length: 6 } },
    { to: 6, boxes: { length: 3 } },
  ]);
  expect(after.cells.slice(0, 6)).toEqual(project.cells.slice(0, 6));
  expect((await drop({ 'a.png': sixPoses, 'b.png': sixPoses }, { open: pet })).project.shelf).toHaveLength(2);
});

test('discarded art is not in the project file', async () => {
  const added = (await drop({ 'spare.png': sixPoses }, { open: pet })).project;
  const project = splitTake(added.shelf[0])(added);
  const sourcesIn = async (saved: Project) =>
    Object.keys(await unzip(await projectFile(saved, context))).filter((path) => path.startsWith('sources/'))
      .length;
  expect([
    await sourcesIn(discardFromTray(range(5))(project)),
    await sourcesIn(discardFromTray(range(6))(project)),
  ]).toEqual([2, 1]);
});

test('frames pasted into another pet bring their take, once', async () => {
  const copied = clip((await drop({ 'idle.png': sixPoses })).project, [0]);
  const pasted = inOrder(pasteClipping(copied, [1]), pasteClipping(copied, [2]))(pet);
  expect(pasted.takes.map(({ name }) => name)).toEqual(['spritesheet.webp', 'idle.png']);
  expect(pictureOf(pasted, pasted.cells[2]).name).toBe('idle.png');
});

test('cuts that were drafted before a row was replaced leave the new art in it', async () => {
  const { project } = await drop({ 'waiting.png': sixPoses });
  const [ref] = cutPictures(project);
  const draft = { cutting: currentCutting(project, ref), rows: [6] };
  const later = (await drop({ 'waiting-new.png': sixPoses }, { open: project })).project;
  const after = (await recut(later, ref, rebased(draft, currentCutting(later, ref)), context)).project;
  expect(after.cells[48].name).toBe('waiting-new.png');
});
