import { range, sortBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { cellArt, paint } from '../../test/support/art';
import { cellsOf, compositor, context, drop, inputsOf, sheetOf } from '../../test/support/core';
import type { Files } from '../../test/support/files';
import { actedRowOf, actedStrip, inLine, strip, unnamedStrips } from '../../test/support/strips';
import { rowIn } from '../arrange/mapping';
import { placeKept } from '../arrange/placeKept';
import { strangersIn } from '../arrange/strangers';
import { rowOfAction, standardCells } from '../atlas/actions';
import { removeSteps } from '../atlas/edits/order';
import { takesOfRow, unplacedTakes } from '../atlas/edits/shelf';
import { setFps } from '../atlas/edits/tracks';
import { framesOf, inOrder, type Project } from '../atlas/project';
import type { RenderedCell } from '../atlas/renderedCell';
import { parseProject } from '../atlas/storedProject';
import { dropUnusedTakes } from '../atlas/takes';
import { destinationsOf } from '../import/frameNames';
import { say } from '../messages';
import { encodePng } from '../pixels/codecs';
import { contains } from '../pixels/geometry';
import { createPixels, samePixels } from '../pixels/pixels';
import { openPet } from './open';

const strips = await unnamedStrips();
const { project: pet, notes } = await drop(strips);
const nameOf = (row: number) => Object.keys(strips)[row];
const rowsIn = async (project: Project) => {
  const cells = await cellsOf(project);
  return range(9).map((row) => cells[row * 8] && actedRowOf((cells[row * 8] as RenderedCell).pixels));
};
const heightAt = async (project: Project, cell: number) => (await cellsOf(project))[cell]?.box?.height ?? 0;
const opened = (files: Files, map: string[] = []) => openPet(inputsOf(files), context, { map });

describe('unnamed art', () => {
  test('is given its actions by what it shows, and the reasons are told', async () => {
    expect(await rowsIn(pet)).toEqual(range(9));
    expect(notes).toContain(`${nameOf(4)} was taken for Jumping: 5 frames and it leaves the ground.`);
    expect(pet.details.displayName).toBe('My Pet');
  });

  test('is told apart without the help of its count', async () => {
    const actions = ['failed', 'running-left', 'waving', 'idle', 'jumping'] as const;
    const files = await Promise.all(
      actions.map(async (action, at) => [`${at}.png`, await actedStrip(action, 7)]),
    );
    expect(await rowsIn((await drop(Object.fromEntries(files))).project)).toEqual([
      0,
      2,
      2,
      3,
      4,
      5,
      null,
      null,
      null,
    ]);
  });

  test('in a sheet that is not laid out as a pet’s is judged line by line', async () => {
    const lines = [
      inLine(5, 170, (at) => ({ y: 250 - [0, 45, 80, 45, 0][at] })),
      inLine(6, 170, () => ({ y: 450 })),
      inLine(4, 170, (at) => ({ y: 650, with: at % 2 ? 'arm' : undefined })),
    ];
    const sheet = { 'sheet.png': await encodePng(strip(lines.flat(), undefined, 700)) };
    const placesOf = async (isShown: boolean) =>
      sortBy((await drop(sheet, { isShown })).mapping, [({ parts }) => parts[0].line]).map(rowIn);
    expect([await placesOf(false), await placesOf(true)]).toEqual([
      [4, 0, 3],
      [4, 0, 3],
    ]);
    const mapped = await opened(sheet, ['sheet.png#1=jumping', 'sheet.png#2=idle', 'sheet.png#3=skip']);
    expect([unplacedTakes(mapped.project)[0].frames.length, mapped.project.cells[32]?.madeUp]).toEqual([
      4,
      undefined,
    ]);
  });

  test('goes where --map says: twice, mirrored or nowhere', async () => {
    const map = [
      `/any/where/${nameOf(3)}=review`,
      `${nameOf(3)}=waiting:mirror`,
      `${nameOf(8)}=skip`,
      `${nameOf(6)}=skip`,
    ];
    const { project } = await opened(strips, map);
    expect((await rowsIn(project)).filter((_, row) => row !== 3)).toEqual([0, 1, 2, 4, 5, 3, 7, 3]);
    expect([project.cells[48]?.placement.flipped, project.cells[64]?.placement.flipped]).toEqual([
      true,
      false,
    ]);
    await expect(opened(strips, ['none.png=idle'])).rejects.toThrow(
      'none.png is given a row, but is not among',
    );
    await expect(opened(strips, [`${nameOf(0)}=dance`])).rejects.toThrow('is not FILE=ACTION');
  });
});

describe('art dropped on a row', () => {
  test('goes there whatever its name, at the pet’s size, and the row keeps its take', async () => {
    const { project } = await drop(
      { 'idle.png': await actedStrip('review', 4, { size: 0.6 }) },
      { open: pet, row: 3 },
    );
    expect(await rowsIn(project)).toEqual([0, 1, 2, 8, 4, 5, 6, 7, 8]);
    expect(Math.abs((await heightAt(project, 24)) - (await heightAt(pet, 0)))).toBeLessThanOrEqual(3);
    expect([takesOfRow(project, 3).length, project.tray]).toEqual([2, []]);
  });

  test('is matched to the pet’s size when it is loose frames too', async () => {
    const frames = await Promise.all(
      range(4).map(async (at) => [`${at}.png`, await encodePng(strip([{ x: 100, size: 0.5 }]))]),
    );
    const { project } = await drop(Object.fromEntries(frames), { open: pet, row: 3 });
    expect(Math.abs((await heightAt(project, 24)) - (await heightAt(pet, 0)))).toBeLessThanOrEqual(3);
  });

  test('as several tries gives several takes, and one that is picked later keeps its lift', async () => {
    const tries = {
      'a.png': await actedStrip('review', 5),
      'b.png': await actedStrip('jumping', 5, { size: 0.8 }),
    };
    const { project } = await drop(tries, { open: pet, row: 4 });
    expect(takesOfRow(project, 4).map(({ isShown }) => isShown)).toEqual([false, true, false]);
    const picked = await placeKept(project, takesOfRow(project, 4)[2].take, 4, context);
    const direct = await drop({ 'b.png': tries['b.png'] }, { open: pet, row: 4 });
    expect(samePixels(await sheetOf(picked.project), await sheetOf(direct.project))).toBe(true);
  });

  test('that is picked later may be of several files, and the pet can still be stored', async () => {
    const still = await encodePng(strip([{ x: 100 }]));
    const { project } = await drop({
      'waving.png': strips[nameOf(3)],
      'waving/a.png': still,
      'waving/b.png': await encodePng(strip([{ x: 110 }])),
    });
    const picked = dropUnusedTakes((await placeKept(project, project.shelf[0], 3, context)).project);
    expect(parseProject(JSON.parse(JSON.stringify(picked))).cells[27]?.name).toBe('waving/b.png');
  });

  test('is mirrored if it runs the other way, and plays in its own order', async () => {
    const open = inOrder(
      setFps(rowOfAction('running-left'), 5),
      removeSteps(rowOfAction('running-left'), [1]),
    )(pet);
    const { project } = await drop({ 'x.png': strips[nameOf(1)] }, { open, row: 2 });
    expect([project.cells[16]?.placement.flipped, project.tracks['running-left']]).toEqual([
      true,
      { frames: standardCells(2), fps: 5 },
    ]);
  });

  test('is sorted by its names when it is plainly several actions', async () => {
    const files = { 'review.png': strips[nameOf(6)], 'waiting.png': strips[nameOf(8)] };
    expect(await rowsIn((await drop(files, { open: pet, row: 0 })).project)).toEqual([
      0, 1, 2, 3, 4, 5, 8, 7, 6,
    ]);
  });

  test('is a stranger only if it looks nothing like the pet', async () => {
    const window = paint(createPixels(400, 300), (x, y) =>
      contains({ x: 40, y: 40, width: 320, height: 200 }, { x, y }) ? [240, 240, 240] : null,
    );
    const strangers = async (files: Files) =>
      (
        await strangersIn(
          (await drop(files, { open: pet })).mapping,
          { project: pet, cells: await cellsOf(pet) },
          compositor,
        )
      ).length;
    expect(await strangers({ 'error screenshot.png': await encodePng(window) })).toBe(1);
    expect(await strangers({ 'error.png': await actedStrip('failed', 8, { size: 0.7 }) })).toBe(0);
  });
});

describe('names', () => {
  const still = encodePng(cellArt(7));

  test.each([
    ['leftwalk_1', 2],
    ['rightwalk_1', 1],
    ['RunLeft', 2],
    ['待機', 0],
    ['左に歩く', 2],
    ['右へ走る', 1],
    ['手を振る', 3],
    ['ジャンプ'.normalize('NFD'), 4],
    ['왼쪽 달리기'.normalize('NFD'), 2],
    ['손흔들기', 3],
    ['실패', 5],
  ])('%s is row %i', (name, row) => {
    expect(destinationsOf([`${name}.png`])).toEqual([{ row }]);
  });

  test('a lone picture with an action word in its name is the pet', async () => {
    const { project } = await drop({ 'sad-cloud.png': await still });
    expect([project.details.id, !!project.cells[0], project.cells[40]]).toEqual(['sad-cloud', true, null]);
    expect((await drop({ 'cloud-waving.png': strips[nameOf(3)] })).project.cells[24]).not.toBeNull();
  });

  test('of two Shimeji in a pack, one is used and named', async () => {
    const poses = ['Amber', 'Blue'].flatMap((name) =>
      range(1, 5).map((pose) => `pack/img/${name}/shime${pose}.png`),
    );
    const bytes = await still;
    const { project, notes: said } = await opened(Object.fromEntries(poses.map((path) => [path, bytes])));
    expect(project.details.displayName).toBe('Amber');
    expect(said.map(say)).toContain('This pack holds 2 characters, Amber and Blue. Amber was used.');
    expect(framesOf(project).filter(({ name }) => name.includes('Blue'))).toEqual([]);
  });

  test('an unreadable file is named and left out, and stops a build only if it claims a row', async () => {
    const good = { 'pip/idle.png': strips[nameOf(0)] };
    const said = (await opened({ ...good, 'pip/notes.png': '', 'pip/old.zip': 'PK\x03\x04' })).notes
      .map(say)
      .join('\n');
    expect(said).toContain('pip/notes.png is empty. It was left out.');
    expect(said).toContain('pip/old.zip is a damaged');
    expect((await drop({ ...good, 'pip/waving.png': 'text' })).notes).toContain(
      'pip/waving.png is named like a picture',
    );
    await expect(opened({ ...good, 'pip/waving.png': 'text' })).rejects.toThrow(
      'pip/waving.png is named like a picture',
    );
    expect(
      (await opened({ ...good, 'pip/waving.png': '' }, ['waving.png=skip'])).project.cells[24]?.madeUp,
    ).toBe(true);
    await expect(opened({ ...good, 'pip/x.png': '' }, ['x.png=waving'])).rejects.toThrow(
      'pip/x.png is empty.',
    );
  });
});
