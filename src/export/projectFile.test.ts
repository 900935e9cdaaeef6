import { expect, test } from 'vitest';
import { cellArt, markedSheet } from '../../test/support/art';
import { framesOf as pagesOf } from '../../test/support/clips';
import { context, drop, markedPet, newContext, sheetOf } from '../../test/support/core';
import { unzip, zipOf } from '../../test/support/files';
import { released } from '../../test/support/released';
import { inLine, strip } from '../../test/support/strips';
import { currentCutting, recut } from '../arrange/recut';
import { standardCells } from '../atlas/actions';
import { arePosesConfirmed, confirmPoses } from '../atlas/artMarks';
import { cellRect } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { refOf } from '../atlas/takes';
import { Engine, sheetPixels } from '../core/engine';
import { hasNoMetadata } from '../import/readers/containers';
import { encodePng } from '../pixels/codecs';
import { countFilled, crop, samePixels, words } from '../pixels/pixels';
import { localJobs } from '../jobs/jobs';
import { projectFile } from './projectFile';

const without = (project: Project, cells: number[]) => ({
  ...project,
  cells: project.cells.map((frame, cell) => (cells.includes(cell) ? null : frame)),
});

async function sent(project: Project, from = context, into = newContext()) {
  const file = await projectFile(project, from);
  const { project: opened } = await drop({ 'a.petsmith': file }, { into });
  const sourceOf = async (cell: number) => pagesOf(await into.sources.bytes(opened.cells[cell].art.source));
  return { file, opened, into, sourceOf };
}

test('a row that was discarded from a sheet is blank in it, and the rest is as it was', async () => {
  const project = confirmPoses(true)(without(await markedPet(1), standardCells(3)));
  const { opened, into, sourceOf } = await sent(project);
  const [sheet] = (await sourceOf(0)).frames;
  expect([markedSheet(1), sheet].map((each) => countFilled(crop(each, cellRect(24))) > 0)).toEqual([
    true,
    false,
  ]);
  expect(samePixels(await sheetPixels(opened, into), await sheetOf(project))).toBe(true);
  expect(arePosesConfirmed(opened)).toBe(true);
});

test('a pose that was discarded from a strip is gone, and the strip can still be cut again', async () => {
  const { project } = await drop({ 'idle.png': await encodePng(strip(inLine(6))) });
  const { opened, into, sourceOf } = await sent(without(project, [5]));
  const [picture] = (await sourceOf(0)).frames;
  expect(new Set(words(crop(picture, project.cells[5].art.crop))).size).toBe(1);
  const ref = refOf(opened.cells[0]);
  const again = (await recut(opened, ref, currentCutting(opened, ref), into)).project;
  expect(samePixels(await sheetPixels(again, into), await sheetPixels(opened, into))).toBe(true);
});

test('what follows a picture in its file stays behind', async () => {
  const png = Buffer.concat([await encodePng(cellArt(1)), Buffer.from('\0\0\0\x07tEXtPRIVATE\0\0\0\0')]);
  const { file } = await sent((await drop({ 'idle.png': png })).project);
  expect(Object.values(await unzip(file)).some((bytes) => Buffer.from(bytes).includes('PRIVATE'))).toBe(
    false,
  );
});

test('no photo, layered file or clip goes as it came', async () => {
  const from = newContext();
  const { project } = await drop({ 'a.petsmith': released('v2/editions.petsmith') }, { into: from });
  const files = Object.entries(await unzip(await projectFile(project, from)));
  expect(files.filter(([, bytes]) => !hasNoMetadata(bytes)).map(([path]) => path)).toEqual([
    'petsmith-project.json',
  ]);
});

test('a pet is drawn without the keyer, the model or any reader', async () => {
  const { project } = await drop({ 'idle.png': await encodePng(strip(inLine(6))) });
  const gone = () => Promise.reject(new Error('It was asked.'));
  const bare = new Engine(() => ({
    ...localJobs,
    cutArt: gone,
    loadArt: gone,
    readPicture: gone,
    readStill: gone,
  }));
  const { opened, into } = await sent(project, context, bare.context());
  expect(samePixels(await sheetPixels(opened, into), await sheetOf(project))).toBe(true);
});

test('a figure that has been altered is damage to the file', async () => {
  const { project } = await drop({ 'idle.png': await encodePng(strip(inLine(6))) });
  const files = await unzip(await projectFile(project, context));
  const altered = { ...files, [`figures/${project.cells[2].art.stored.hash}`]: await encodePng(cellArt(1)) };
  await expect(drop({ 'a.petsmith': await zipOf(altered) })).rejects.toThrow(
    'a.petsmith is damaged: its copy of idle.png',
  );
});
