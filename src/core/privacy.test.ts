// What is published: only a real manifest's fields, and credits for the art that ships.
import { expect, test } from 'vitest';
import { cellArt } from '../../test/support/art';
import { compositor, context, drop, MANIFEST, markedPet, sheetFile } from '../../test/support/core';
import type { Files } from '../../test/support/files';
import { released, releasedJson } from '../../test/support/released';
import { takeRow } from '../arrange/remix';
import { standardCells } from '../atlas/actions';
import { creditsOfFrame, takeUpCredits } from '../atlas/credits';
import { moveToTray, setLayout } from '../atlas/edits/cells';
import { pastePatch } from '../atlas/edits/marking';
import { clearRow } from '../atlas/edits/shelf';
import type { Project } from '../atlas/project';
import { manifestOf } from '../export/manifest';
import { projectFile } from '../export/projectFile';
import { encodePng } from '../pixels/codecs';
import { shiftBy } from '../pixels/similarity';

const REQUEST = {
  pet_id: 'moss',
  display_name: 'Moss',
  description: 'A small green blob.',
  sprite_version_number: 2,
  pet_notes: 'PRIVATE brief',
  references: [{ source_path: 'C:\\Users\\NAME\\secret.png' }],
  animations: { idle: { frames: [0], prompt: 'PRIVATE prompt' } },
};
const MOSS = {
  id: 'moss',
  displayName: 'Moss',
  description: 'A small green blob.',
  spritesheetPath: 'spritesheet.webp',
};
const [frame, sheet, pet] = [await encodePng(cellArt(1)), await sheetFile(1), await markedPet(1)];

test.each<[string, Files]>([
  ['beside strips', { 'a/pet_request.json': REQUEST, 'a/idle.png': frame }],
  ['above a finished sheet', { 'a/pet_request.json': REQUEST, 'a/final/spritesheet.webp': sheet }],
  ['that names a sheet', { 'pet_request.json': { ...REQUEST, spritesheetPath: 'a.webp' }, 'a.webp': sheet }],
  ['renamed to pet.json', { 'pet.json': REQUEST, 'spritesheet.webp': sheet }],
  ['dropped alone', { 'pet_request.json': REQUEST }],
  [
    'of some other tool',
    {
      'brief.json': { id: 'moss', displayName: 'Moss', description: MOSS.description, client: 'PRIVATE' },
      'a.webp': sheet,
    },
  ],
])('a request %s gives only the id, name and description', async (_, files) => {
  const { manifest, project, notes } = await drop(files, { open: pet });
  expect(manifest).toEqual(MOSS);
  expect(JSON.stringify(project)).not.toContain('PRIVATE');
  expect(notes).toContain('only the id, name and description');
});

test('a pet that was stored or exported with a request stops publishing it, and keeps its own fields', async () => {
  const exported = { 'pet.json': releasedJson('v2/request.pet.json'), 'spritesheet.webp': sheet };
  for (const files of [{ 'a.petsmith': released('v2/request.petsmith') }, exported]) {
    const { manifest, project } = await drop(files);
    expect(manifest).toEqual({ ...MOSS, author: 'Moss Studio', license: 'MIT' });
    expect(Buffer.from(await projectFile(project, context)).toString()).not.toMatch(/PRIVATE|secret/);
  }
});

test('a manifest with a request in it loses the prompts in its animations too', async () => {
  const mixed = { ...REQUEST, ...MOSS, sprite_version_number: undefined, author: 'Bo' };
  const { manifest } = await drop({ 'pet.json': mixed, 'spritesheet.webp': sheet });
  expect(manifest).toMatchObject({ author: 'Bo', animations: { idle: { frames: [0] } } });
  expect(JSON.stringify(manifest)).not.toContain('PRIVATE');
});

test('so do the takes and shared versions of a stored pet', async () => {
  const track = { frames: [0], otherFields: { prompt: 'PRIVATE' } };
  const old = JSON.parse(JSON.stringify(pet).replaceAll('"source":', '"edition":3,"source":'));
  const { source } = pet.cells[0].art;
  const { project: opened } = await context.migrate(
    {
      ...old,
      version: 2,
      posesConfirmed: false,
      otherFields: { pet_id: 'moss', pet_notes: 'PRIVATE' },
      shelf: [{ row: 0, frames: [old.cells[0]], isFitted: true, track }],
      sharedVersions: [{ sheet: 'a', sharedAt: 1, animations: REQUEST.animations }],
    },
    new Map([[source, await context.sources.blob(source)]]),
  );
  expect([opened.shelf[0].track, opened.sharedVersions[0].animations]).toEqual([
    { frames: [0] },
    { idle: { frames: [0] } },
  ]);
});

test('a real manifest keeps the fields that a request has too', async () => {
  const fields = { ...MANIFEST, chroma_key: '#00ff00', rows: 9, mood: 'calm' };
  expect((await drop({ 'pet.json': fields, 'spritesheet.webp': sheet })).manifest).toEqual(fields);
});

const DOT = { pet: 'Dot', author: 'Bo' };
const dot = await markedPet(2, { displayName: 'Dot', author: 'Bo' });
const withRow = async (project: Project, row: number) =>
  takeRow(
    { project: dot, cells: await compositor.renderBare(dot) },
    row,
    row,
    await compositor.renderBare(project),
  )(project);
const creditsIn = (project: Project) => manifestOf(project).credits;

test('a credit lasts while some of its art ships', async () => {
  const remixed = await withRow(await withRow(pet, 3), 4);
  const halfGone = clearRow(3)(remixed);
  expect([remixed, halfGone, moveToTray(standardCells(4))(halfGone)].map(creditsIn)).toEqual([
    [DOT],
    [DOT],
    undefined,
  ]);
  const inLooks = await withRow(setLayout(2)(pet), 9);
  expect([inLooks, setLayout(1)(inLooks)].map(creditsIn)).toEqual([[DOT], undefined]);
});

test('it goes with a part that is pasted elsewhere, and the artist can strike it out', async () => {
  const remixed = await withRow(pet, 3);
  const { art } = remixed.cells[24];
  const patch = { ...art, credits: creditsOfFrame(remixed, remixed.cells[24]) };
  expect(creditsIn(clearRow(3)(pastePatch(0, patch, shiftBy({ x: 96, y: 96 }))(remixed)))).toEqual([DOT]);
  expect(creditsIn(takeUpCredits([DOT])(remixed))).toBeUndefined();
});

test('one that came in a manifest goes with that pet’s art, but thanks to no pet stay', async () => {
  const credited = await markedPet(1, { credits: ['Thanks, all', DOT] });
  expect(creditsIn(credited)).toEqual(['Thanks, all', DOT]);
  expect(creditsIn({ ...credited, cells: credited.cells.map(() => null) })).toEqual(['Thanks, all']);
});
