import { range } from 'es-toolkit';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cellOf } from '../../test/support/art';
import { drop, markedPet, newContext, sheetOf } from '../../test/support/core';
import { released, releasedFrames, releasedJson, releasedSheet } from '../../test/support/released';
import { currentCutting, recut } from '../arrange/recut';
import { LATEST_EDITION } from '../import/readers/edition';
import { createPixels, samePixels } from '../pixels/pixels';
import { isDismissed } from '../lint/dismissal';
import { arePosesConfirmed } from './artMarks';
import { CELL, COLUMNS } from './grid';
import { parseProject } from './storedProject';
import { refOf } from './takes';

async function openReleased(name: string) {
  const into = newContext();
  return { ...(await drop({ 'a.petsmith': released(`${name}.petsmith`) }, { into })), into };
}

test.each([
  'v1/every-feature',
  'v1/parked-looks',
  'v2/editions',
  'v2/learned',
  'v2/puppet',
  'v2/pixel-grid',
  'v2/styled',
])('%s keeps every pixel and field', async (name) => {
  const { project, manifest, into } = await openReleased(name);
  const expected = await releasedFrames(name);
  const cells = [
    ...(await Promise.all(project.cells.map((_, cell) => into.compositor.renderCell(project, cell)))),
    ...(await into.compositor.render([
      project.parkedNeutral,
      ...project.tray,
      ...project.shelf.flatMap(({ frames }) => frames),
    ])),
  ];
  const blank = createPixels(CELL.width, CELL.height);
  const differing = range((expected.height / CELL.height) * COLUMNS).filter(
    (at) => !samePixels(cells[at]?.pixels ?? blank, cellOf(expected, at)),
  );
  expect(differing).toEqual([]);
  expect(manifest).toEqual(releasedJson(`${name}.pet.json`));
  expect(parseProject(JSON.parse(JSON.stringify(project)))).toEqual(project);
});

test('its cuts, tags and answers are kept, and its discarded art is not', async () => {
  const { project, into } = await openReleased('v1/every-feature');
  const popping = { rule: 'size-pop', severity: 'warning', cells: [3] };
  expect([project.baselineY, arePosesConfirmed(project), isDismissed(project, popping)]).toEqual([
    200,
    true,
    true,
  ]);
  expect(project.takes.filter(({ pages }) => pages).map(({ name, pages }) => [name, pages])).toEqual([
    ['tagged.aseprite/idle', [0, 1]],
    ['tagged.aseprite/walk', [1, 2]],
  ]);
  expect(project.takes.map(({ name }) => name)).not.toContain('discarded.png');
  const ref = refOf(project.cells[0]);
  const cutting = currentCutting(project, ref);
  expect(cutting).toMatchObject({
    background: { protect: [[40, 200, 60]] },
    lines: [{ to: 0, boxes: { length: 6 } }],
  });
  const again = (await recut(project, ref, cutting, into)).project;
  expect(again.cells.slice(0, 6).map(({ art }) => art.crop)).toEqual(
    project.cells.slice(0, 6).map(({ art }) => art.crop),
  );
});

test('a picture that the first edition left on its side stays so, and is turned when imported afresh', async () => {
  const { project, into } = await openReleased('v1/every-feature');
  const stored = project.takes.find(({ name }) => name === 'exif.png').pictures[0];
  const fresh = (await drop({ 'exif.png': await into.sources.bytes(stored.source) })).project.takes[0]
    .pictures[0];
  expect([stored, fresh]).toMatchObject([
    { width: 160, height: 80, edition: 1 },
    { width: 80, height: 160, edition: LATEST_EDITION },
  ]);
});

test('a released kit builds as it lies', async () => {
  const { project } = await drop({ 'kit.zip': released('v2/kit.zip') });
  expect(project).toMatchObject({ details: { displayName: 'Blobby' }, kit: { style: 'flat' } });
  expect([project.cells[0].name, project.cells[24].name]).toEqual([
    'kit.zip/kit/art/idle.png',
    'kit.zip/kit/art/waving.png',
  ]);
});

test('a released review page opens as its pet', async () => {
  const { project, manifest } = await drop({ 'a.html': gunzipSync(released('v2/styled-review.html.gz')) });
  expect(samePixels(await sheetOf(project), await releasedSheet('v2/styled', 1))).toBe(true);
  expect(manifest).toEqual(releasedJson('v2/styled.pet.json'));
});

test('a newer or damaged project is refused, not guessed at', async () => {
  const pet = await markedPet(2);
  expect(() => parseProject({ ...pet, version: 99 })).toThrow('newer Petsmith');
  expect(() => parseProject({ ...pet, cells: [] })).toThrow('“cells”');
  expect(() => parseProject({ ...pet, takes: [] })).toThrow('“takes”');
  expect(() => parseProject({ ...pet, version: 1 })).toThrow('“sources”');
});
