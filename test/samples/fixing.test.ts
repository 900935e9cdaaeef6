import { difference, range, uniq } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { standardCells } from '../../src/atlas/actions';
import { CELL, rowOf } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { manifestOf } from '../../src/export/manifest';
import { applyFixes } from '../../src/lint/applyFixes';
import { isFault, type Finding } from '../../src/lint/finding';
import { say } from '../../src/messages';
import { makeSteady } from '../../src/motion/steady/makeSteady';
import { encodePng } from '../../src/pixels/codecs';
import { encloses } from '../../src/pixels/geometry';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { compositor, drop, judge, sheetOf } from '../support/core';
import { measure, sample, samplePets } from '../support/samples';

afterAll(removeScratchFolders);

const repair = (project: Project) => applyFixes(project, judge, { rules: ['all'] });
const placesOf = (findings: readonly Finding[]) =>
  uniq(findings.filter(isFault).flatMap(({ rule, cells }) => cells.map((cell) => `${rule} ${rowOf(cell)}`)));

/** What a repair must not just leave without a fix. */
const MUST_MEND: Record<string, string> = {
  auruowl: 'row-shape',
  blip: 'sliced-pose',
  bella: 'look-jump',
  frankie: 'size-pop',
  'gudong--rank': 'sliver',
};

test.each(samplePets())('%s has the same findings as ever, and a repair only helps', async (name, files) => {
  const before = await judge((await drop(files)).project);
  expect(
    before.findings.map(({ severity, rule, cells }) => `${severity} ${rule} ${cells.join()}`),
  ).toMatchSnapshot();

  const after = await repair(before.project);
  expect(difference(placesOf(after.findings), placesOf(before.findings))).toEqual([]);
  if (name in MUST_MEND) expect(after.findings.map(({ rule }) => rule)).not.toContain(MUST_MEND[name]);
  const resizes = after.mended.some(({ rule }) => rule === 'size-pop');
  if (!resizes)
    expect(uniq(standardCells(0).map((cell) => after.project.cells[cell].placement.scale))).toHaveLength(1);
  expect(after.cells.every((cell) => !cell?.box || encloses(CELL, cell.box))).toBe(true);

  const written = {
    'pet.json': manifestOf(after.project),
    'spritesheet.png': await encodePng(await sheetOf(after.project)),
  };
  expect((await repair((await drop(written)).project)).mended.map(({ message }) => say(message))).toEqual([]);
});

test.each(['bella', 'frankie'])('Make steady has nothing to add to itself on %s', async (name) => {
  const { project } = await drop(Object.fromEntries(samplePets())[name]);
  const steady = await makeSteady(project, range(88), compositor);
  expect(steady).not.toBe(project);
  expect(await makeSteady(steady, range(88), compositor)).toBe(steady);
});

test.each(['pets/carrot', 'pets/gudong--rank'])(
  '%s is faultless after --apply all, and a second run changes nothing',
  async (path) => {
    const [once, twice] = ['once.zip', 'twice.zip'].map((name) => join(scratchFolder(), name));
    expect(await petsmith('build', sample(path), '--out', once, '--apply', 'all')).toMatchObject({ code: 0 });
    expect(await petsmith('build', once, '--out', twice, '--apply', 'all')).toMatchObject({ code: 0 });
    expect((await measure(once)).faults).toEqual([]);
    expect(readFileSync(once).equals(readFileSync(twice))).toBe(true);
  },
);
