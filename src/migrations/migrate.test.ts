import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { mean, pick, range, uniqBy } from 'es-toolkit';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cellOf } from '../../test/support/art';
import { drop, markedPet, newContext, sheetOf } from '../../test/support/core';
import { unzip, zipOf } from '../../test/support/files';
import { released, releasedFrames, releasedJson, releasedSheet } from '../../test/support/released';
import { currentCutting, recut } from '../arrange/recut';
import { readAgain } from '../arrange/tools';
import { arePosesConfirmed } from '../atlas/artMarks';
import { Compositor } from '../atlas/compositor';
import { inFit } from '../atlas/fit';
import { CELL, COLUMNS } from '../atlas/grid';
import { drawingKey, framesOf, type Project } from '../atlas/project';
import { parseProject } from '../atlas/storedProject';
import { colouringsOf, stylesAt } from '../atlas/style/look';
import { refOf } from '../atlas/takes';
import { untouchedArt } from '../atlas/touches';
import { manifestOf } from '../export/manifest';
import { projectFile } from '../export/projectFile';
import { shareOf } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { localJobs } from '../jobs/jobs';
import { isDismissed } from '../lint/dismissal';
import { createPixels, samePixels, words, type Pixels } from '../pixels/pixels';

async function openReleased(name: string) {
  const into = newContext();
  return { ...(await drop({ 'a.petsmith': released(`${name}.petsmith`) }, { into })), into };
}

const RELEASED = [
  'v1/every-feature',
  'v1/parked-looks',
  'v2/editions',
  'v2/learned',
  'v2/puppet',
  'v2/pixel-grid',
  'v2/styled',
];

test.each(RELEASED)('%s keeps every pixel and field, and so does a project file of it', async (name) => {
  const migrated = await openReleased(name);
  await expectAsReleased(name, migrated);
  const [file, into] = [await projectFile(migrated.project, migrated.into), newContext()];
  await expectAsReleased(name, { ...(await drop({ 'a.petsmith': file }, { into })), into });
});

const isPosedAndRecoloured = (project: Project, cell: number) =>
  !!project.cells[cell]?.pose && colouringsOf(stylesAt(project, cell)).length > 0;

/** Its colours used to be changed before it was posed. */
function looksAlike(a: Pixels, b: Pixels) {
  const shown = range(0, a.data.length, 4).filter((at) => a.data[at + 3] > 0);
  const gaps = shown.map((at) =>
    range(3).map((part) => (Math.abs(a.data[at + part] - b.data[at + part]) * a.data[at + 3]) / 255),
  );
  return mean(gaps.flat()) <= 2 && shareOf(gaps, (gap) => greatest(gap) > 48) <= 1 / 200;
}

async function expectAsReleased(name: string, { project, manifest, into }) {
  const expected = await releasedFrames(name);
  const cells = [
    ...(await Promise.all(project.cells.map((_, cell) => into.compositor.renderCell(project, cell)))),
    ...(await into.compositor.render(
      [project.parkedNeutral, ...project.tray, ...project.shelf.flatMap(({ frames }) => frames)].map(
        (frame) => frame && inFit(frame, project.fit),
      ),
    )),
  ];
  const blank = createPixels(CELL.width, CELL.height);
  const differing = range((expected.height / CELL.height) * COLUMNS).filter(
    (at) =>
      !(isPosedAndRecoloured(project, at) ? looksAlike : samePixels)(
        cells[at]?.pixels ?? blank,
        cellOf(expected, at),
      ),
  );
  expect(differing).toEqual([]);
  expect(manifest).toEqual(releasedJson(`${name}.pet.json`));
  expect(parseProject(JSON.parse(JSON.stringify(project)))).toEqual(project);
}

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

test('a picture that the first edition left on its side stays so when it is read again', async () => {
  const { project, into } = await openReleased('v1/every-feature');
  const picture = project.takes.find(({ name }) => name === 'exif.png').pictures[0];
  expect([picture, await readAgain(picture, {}, into)]).toMatchObject([
    { width: 160, height: 80 },
    { width: 160, height: 80 },
  ]);
});

test('today’s readers find the same page for every frame of every edition', async () => {
  const { project, into } = await openReleased('v2/editions');
  for (const { name, art } of uniqBy(framesOf(project), ({ art }) => `${art.source} ${art.page}`)) {
    const [stored, raw] = await Promise.all(
      [untouchedArt(art), pick(art, ['source', 'page', 'crop'])].map((each) =>
        into.compositor.arts.pixelsOf({ name, art: each }),
      ),
    );
    const solid = [...words(stored)].flatMap((word, at) =>
      word >>> 24 === 255 ? [word === words(raw)[at]] : [],
    );
    expect(shareOf(solid, Boolean), name).toBeGreaterThan(0.8);
  }
});

test.each(['v2/puppet', 'v2/pixel-grid'])('%s is drawn with no posing, once it is migrated', async (name) => {
  const { project, into } = await openReleased(name);
  const refuse = () => Promise.reject(new Error('It was posed'));
  const compositor = new Compositor(into.sources, {
    ...localJobs,
    prepareForPosing: refuse,
    drawPosedFrame: refuse,
  });
  await expectAsReleased(name, { project, manifest: manifestOf(project), into: { compositor } });
});

test('its puppet still knows its drawing', async () => {
  const { project } = await openReleased('v2/puppet');
  expect(framesOf(project).map(drawingKey)).toContain(project.puppet.drawing);
});

test('a project file whose picture is missing is refused by its name', async () => {
  const { 'petsmith-project.json': json } = await unzip(released('v2/learned.petsmith'));
  const { name } = JSON.parse(new TextDecoder().decode(json)).takes[0].pictures[0];
  await expect(drop({ 'a.petsmith': await zipOf({ 'petsmith-project.json': json }) })).rejects.toThrow(
    `${name} is missing`,
  );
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
  await expect(newContext().migrate({ ...pet, version: 1 }, new Map())).rejects.toThrow('“sources”');
});
