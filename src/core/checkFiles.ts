// Check, for pets as they lie in their files.
import { difference, filterAsync } from 'es-toolkit';
import pLimit from 'p-limit';
import { fillNeutral } from '../atlas/edits/cells';
import type { Project } from '../atlas/project';
import { present } from '../helpers/lists';
import { refusalsOf, type Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { portable } from '../hosts/targets/portable';
import { takeIn } from '../import/cargo';
import type { InputFile } from '../import/file';
import { findPets, type FoundPet } from '../import/findPets';
import { isArchive, surveyFiles, type Entry } from '../import/inputFile';
import { nothingUsable } from '../import/nothingUsable';
import { isInside } from '../helpers/paths';
import { isProjectEntry } from '../import/projectFile';
import { readPackage, type ReadPackage } from '../import/readPackage';
import { isError, type Finding } from '../lint/finding';
import { lint } from '../lint/lint';
import type { Fix } from '../lint/rule';
import { explain, msg, Problem, type Message } from '../messages';
import type { Context } from './engine';
import { openPet } from './open';
import { isConvertible } from './package';
import { summariesOf, type FindingSummary } from './summaries';

const PETS_AT_ONCE = 3;

/** Files that were given together: a pet, or a gallery of them. */
export interface CheckInput {
  readonly name: string;
  /** The name to report for a path among its files. */
  readonly nameOf: (path: string) => string;
  /** In a collection, such as a folder, each zip is a pet of its own. */
  readonly read: () => Promise<{ files: readonly InputFile[]; isCollection: boolean }>;
}

export interface Verdict {
  readonly target: Target;
  /** Why it is refused as it stands. */
  readonly reasons: readonly Message[];
  /** Packaged for the target, it would have no errors. */
  readonly convertible: boolean;
}

export interface Checked {
  readonly input: string;
  readonly findings: readonly FindingSummary[];
  readonly verdicts: readonly Verdict[];
  /** Why it could not be read at all. */
  readonly problem?: Message;
}

/** A pet, with everything that came with it. */
interface Located {
  readonly name: string;
  readonly pet: FoundPet;
  readonly entries: readonly Entry[];
}

/** Not opened until its turn, so that a hundred zips take no more memory than a few. */
interface Waiting {
  readonly name: string;
  readonly open: () => Promise<readonly Located[]>;
}

/** One that cannot be read stops nothing, and has the finding `unreadable`. Each has a context that is let go with it. */
export async function checkFiles(
  inputs: readonly CheckInput[],
  target: Target,
  newContext: () => Context,
  onProgress?: (done: number, total: number) => void,
): Promise<Checked[]> {
  const waiting = (await pLimit(1).map(inputs, splitInput)).flat();
  let done = 0;
  // A few at once, so that the next sheets decode while this one is linted.
  const checked = await pLimit(PETS_AT_ONCE).map(waiting, async ({ name, open }) => {
    try {
      return await pLimit(1).map(await open(), (pet) =>
        judge(pet, target, newContext()).catch((error: unknown) => unreadable(pet.name, error)),
      );
    } catch (error) {
      return [unreadable(name, error)];
    } finally {
      onProgress?.(++done, waiting.length);
    }
  });
  return checked.flat();
}

/** How many errors the first pet among the files has, as it lies there. */
export async function countErrorsIn(
  files: readonly InputFile[],
  input: string,
  context: Context,
): Promise<number> {
  const [{ pet, entries }] = await petsIn(files, input);
  return (await readAndLint(pet, entries, portable, context)).findings.filter(isError).length;
}

async function readAndLint(
  pet: FoundPet,
  entries: readonly Entry[],
  target: Target,
  context: Context,
): Promise<{ read: ReadPackage; findings: readonly Finding<Fix>[] }> {
  const read = await readPackage(pet, entries, context);
  takeIn(read.cargo, context);
  const cells = read.hasCells ? await context.compositor.renderSheet(read.project) : [];
  return { read, ...lint({ ...read, cells }, target) };
}

async function splitInput({ name, nameOf, read }: CheckInput): Promise<Waiting[]> {
  try {
    const { files, isCollection } = await read();
    const zips = isCollection ? await filterAsync(files, (file) => isArchive(file, files)) : [];
    const loose = await petsIn(difference(files, zips), name).catch((error: Error) =>
      zips.length > 0 ? [] : Promise.reject(error),
    );
    const isAlone = loose.length + zips.length === 1;
    const inZip = (zip: InputFile): Waiting => ({
      name: nameOf(zip.path),
      open: async () =>
        (await petsIn([zip], zip.path)).map((each, _, all) => ({
          ...each,
          name: nameOf(all.length === 1 ? zip.path : each.pet.label),
        })),
    });
    return [
      ...loose.map((each) => {
        const located = { ...each, name: isAlone ? name : nameOf(each.pet.label) };
        return { name: located.name, open: () => Promise.resolve([located]) };
      }),
      ...zips.map(inZip),
    ];
  } catch (error) {
    return [{ name, open: () => Promise.reject(error as Error) }];
  }
}

async function petsIn(files: readonly InputFile[], input: string): Promise<Omit<Located, 'name'>[]> {
  const entries = await surveyFiles(files);
  if (entries.some(isProjectEntry)) throw new Problem(msg('cli.isProject', { input }));
  const pets = await findPets(entries);
  if (pets.length > 0) return pets.map((pet) => ({ pet, entries }));
  const pictures = entries.filter((entry) => entry.kind === 'picture');
  if (pictures.length === 0) throw nothingUsable(entries);
  if (pictures.length > 1) throw new Problem(msg('cli.notPet', { input }));
  // A lone picture is judged as a sheet, whatever its size.
  return [{ pet: { label: input, folder: '', manifest: null, sheet: pictures[0] }, entries }];
}

async function judge({ name, pet, entries }: Located, target: Target, context: Context): Promise<Checked> {
  const { read, findings } = await readAndLint(pet, entries, target, context);
  const built = await asBuilt(pet, entries, read, context);
  return {
    input: name,
    findings: await summariesOf(findings, read.project, target, context),
    verdicts: await pLimit(1).map(TARGETS, async (each) => ({
      target: each,
      reasons: refusalsOf(each, read.facts).map(({ reason }) => reason),
      convertible: !!built && (await isConvertible(built, each, context)),
    })),
  };
}

/** The project that `build` would open, if any. A finished pet need not be read again for that. */
async function asBuilt(
  { folder, manifest, sheet }: FoundPet,
  entries: readonly Entry[],

  read: ReadPackage,
  context: Context,
): Promise<Project | null> {
  if (read.hasCells && read.facts.sheet?.hasAlpha) return fillNeutral(read.project);
  const files = sheet ? present([manifest, sheet]) : entries.filter(({ path }) => isInside(folder, path));
  return openPet(files, context).then(
    ({ project }) => project,
    () => null,
  );
}

function unreadable(input: string, error: unknown): Checked {
  const problem = explain(error);
  return {
    input,
    problem,
    findings: [{ rule: 'unreadable', severity: 'error', message: problem, cells: [], fix: null }],
    verdicts: TARGETS.map((target) => ({ target, reasons: [problem], convertible: false })),
  };
}
