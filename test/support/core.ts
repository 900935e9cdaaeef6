// The core, driven as the studio drives it, but on one thread.
import { assembleSheet, Compositor } from '../../src/atlas/compositor';
import type { Layout } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { lintOutput } from '../../src/export/lintOutput';
import { manifestOf } from '../../src/export/manifest';
import type { Bytes } from '../../src/helpers/bytes';
import { portable } from '../../src/hosts/targets/portable';
import { importFiles } from '../../src/import/importFiles';
import { localJobs } from '../../src/jobs/jobs';
import { say } from '../../src/messages';
import { encodeLosslessWebp } from '../../src/pixels/codecs';
import { markedSheet, markOf } from './art';
import { bytesFor, type Files } from './files';

export const jobs = localJobs;
export const compositor = new Compositor(jobs);

export const MANIFEST = {
  id: 'pip',
  displayName: 'Pip',
  description: 'An oval.',
  spritesheetPath: 'spritesheet.webp',
};

const sheets = new Map<Layout, Promise<Bytes>>();

export function sheetFile(layout: Layout): Promise<Bytes> {
  if (!sheets.has(layout)) sheets.set(layout, encodeLosslessWebp(markedSheet(layout)));
  return sheets.get(layout) as Promise<Bytes>;
}

export async function drop(files: Files, { open = null as Project | null, choice = 0 } = {}) {
  const offered: string[] = [];
  const plan = await importFiles(
    Object.entries(files).map(([path, contents]) => ({ path, blob: new Blob([bytesFor(contents)]) })),
    { jobs, compositor, openProject: open, choosePet: async (labels) => (offered.push(...labels), choice) },
  );
  const { project, notes, isNewPet } = plan(open);
  return { project, isNewPet, offered, notes: notes.map(say).join('\n'), manifest: manifestOf(project) };
}

export async function markedPet(layout: Layout, fields: object = {}): Promise<Project> {
  const files = { 'pet.json': { ...MANIFEST, ...fields }, 'spritesheet.webp': await sheetFile(layout) };
  return (await drop(files)).project;
}

export const cellsOf = (project: Project) => compositor.renderSheet(project);
export const sheetOf = async (project: Project) => assembleSheet(project.layout, await cellsOf(project));
export const marksOf = async (project: Project) =>
  (await cellsOf(project)).map((cell) => markOf(cell?.pixels));
export const findingsOf = (project: Project) => lintOutput(project, portable, compositor);
