// The core, driven as the studio drives it, but on one thread.
import { readModelFile } from '../../scripts/model';
import type { Layout } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { assembleSheet } from '../../src/atlas/renderedCell';
import { judgeFor } from '../../src/core/checker';
import { checkFiles, type Checked } from '../../src/core/checkFiles';
import { Engine } from '../../src/core/engine';
import { fixTools } from '../../src/core/fixTools';
import { propose, readDrop, receive } from '../../src/core/open';
import { gatherModel } from '../../src/cutout/matte/modelFiles';
import { manifestOf } from '../../src/export/manifest';
import type { Bytes } from '../../src/helpers/bytes';
import type { Target } from '../../src/hosts/target';
import { portable } from '../../src/hosts/targets/portable';
import type { InputFile } from '../../src/import/file';
import { localJobs, type Jobs } from '../../src/jobs/jobs';
import { say } from '../../src/messages';
import { encodeLosslessWebp } from '../../src/pixels/codecs';
import { markedSheet, markOf } from './art';
import { bytesFor, type Files } from './files';

/** Like the pool's, they can be called by name but not listed. */
export const jobs = new Proxy({} as Jobs, { get: (_, name: keyof Jobs) => localJobs[name] });
const loadModel = () => gatherModel(async (file) => new Blob([readModelFile(file)]));
export const newContext = () => new Engine(() => jobs, { loadModel }).context();
export const context = newContext();
export const { compositor } = context;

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

export const inputsOf = (files: Files): InputFile[] =>
  Object.entries(files).map(([path, contents]) => ({ path, blob: new Blob([bytesFor(contents)]) }));

export async function drop(
  files: Files,
  {
    open = null as Project | null,
    choice = 0,
    into = context,
    row = undefined as number | undefined,
    isShown = false,
  } = {},
) {
  const offered: string[] = [];
  const arrival = await readDrop(inputsOf(files), into, {
    choosePet: async (labels) => (offered.push(...labels), choice),
  });
  const { isNewPet, mapping } = await propose(arrival, open, into, { row, isShown });
  const { project, notes } = await receive(arrival, mapping, isNewPet ? null : open, into);
  return {
    project,
    isNewPet,
    mapping,
    offered,
    notes: notes.map(say).join('\n'),
    manifest: manifestOf(project),
  };
}

/** As `petsmith check` judges the files. */
export async function checked(files: Files, target: Target = portable): Promise<Checked> {
  const read = async () => ({ files: inputsOf(files), isCollection: false });
  return (await checkFiles([{ name: 'pet', nameOf: String, read }], target, newContext))[0];
}

export async function markedPet(layout: Layout, fields: object = {}): Promise<Project> {
  const files = { 'pet.json': { ...MANIFEST, ...fields }, 'spritesheet.webp': await sheetFile(layout) };
  return (await drop(files)).project;
}

export const cellsOf = (project: Project) => compositor.renderSheet(project);
export const sheetOf = async (project: Project) => assembleSheet(project.layout, await cellsOf(project));
export const marksOf = async (project: Project) =>
  (await cellsOf(project)).map((cell) => markOf(cell?.pixels));
export const judge = judgeFor(portable, context.compositor, fixTools(context));
export const findingsOf = async (project: Project) => (await judge(project)).findings;
