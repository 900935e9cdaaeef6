import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { run, scratchFolder } from './cli';
import type { Files } from './files';

const SHARED = resolve(process.env.PETSMITH_SHARED ?? '../shared');
if (!existsSync(join(SHARED, 'samples')))
  throw new Error(`The samples are not in ${SHARED}: see docs/testing.md.`);

export const sample = (path: string): string => join(SHARED, 'samples', path);
export const caseFile = (name: string): string => join(SHARED, 'cases/files', name);
export const samplesIn = (folder: string): string[] =>
  readdirSync(sample(folder)).map((name) => `${folder}/${name}`);
export const readSample = (path: string) => new Uint8Array(readFileSync(sample(path)));

/** The figures of measure_pet.py, which shares no code with Petsmith. */
export async function measure(pet: string, ...args: string[]) {
  const { out, err } = await run('/usr/bin/python3', [join(SHARED, 'tools/measure_pet.py'), pet, ...args]);
  if (!out) throw new Error(err);
  return JSON.parse(out);
}

/** For each kind of background, how many of recut_trial.py's trials held, and how many there were. */
export async function recutTrial(...args: string[]): Promise<Record<string, [number, number]>> {
  const pets = samplesIn('pets').map(sample);
  const { out, err } = await run('/usr/bin/python3', [
    join(SHARED, 'tools/recut_trial.py'),
    'dist/cli/main.js',
    ...pets,
    ...args,
  ]);
  if (!out) throw new Error(err);
  return JSON.parse(out.trim().split('\n').at(-1) ?? '');
}

/** The files of each finished pet among the samples, by its name. */
export const samplePets = (): [name: string, files: Files][] =>
  [...samplesIn('pets'), ...samplesIn('zips')].map((path) => [
    basename(path),
    Object.fromEntries(
      (path.endsWith('.zip') ? [path] : samplesIn(path)).map((each) => [each, readSample(each)]),
    ),
  ]);

/** A folder with the art of one of `draw_field_cases.py`'s cases. */
export async function drawnFieldCase(name: string): Promise<string> {
  const folder = scratchFolder();
  await run('/usr/bin/python3', [join(SHARED, 'cases/draw_field_cases.py'), folder, name]);
  return join(folder, name);
}
