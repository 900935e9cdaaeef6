// Petsmith for Node programs. It runs on the calling thread. These types are the whole public interface,
// and the declarations are made from this file and `ids.ts` alone.
import { partition } from 'es-toolkit';
import { manifestJsonSchema } from '../atlas/manifestSchema';
import { buildPet } from '../core/build';
import { reportOnBuild } from '../core/buildReport';
import { checkFiles, type CheckInput } from '../core/checkFiles';
import { Engine, sheetPixels, type Context } from '../core/engine';
import { openPet } from '../core/open';
import { zipOfPackage } from '../core/package';
import { checkedAsJson } from '../core/reports';
import { parseOutline, parseSwap } from '../core/styleOptions';
import { manifestOf } from '../export/manifest';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import type { InputFile } from '../import/file';
import { localJobs } from '../jobs/jobs';
import { addEnglish, msg, Problem, say } from '../messages';
import { en } from '../messages/en';
import { checkInputsAt } from '../node/checkInputs';
import { loadNodeCodecs, loadNodeKernels } from '../node/nodeCodecs';
import { loadNodeModel } from '../node/nodeModel';
import { readInputs, readPictures } from '../node/readInputs';
// The extension goes into the declarations, where Node's resolution needs it.
import type { TargetId } from './ids.js';

addEnglish(en);

export type { TargetId };

/** A path, or the contents of a file. A name can say what a picture is for, as `waving.png` does. */
export type Input = string | Uint8Array | ArrayBuffer | { name: string; bytes: Uint8Array | ArrayBuffer };

export interface PetFinding {
  rule: string;
  severity: 'error' | 'warning' | 'note';
  message: string;
  cells: readonly number[];
  fix: 'safe' | 'review' | null;
}

export interface ReadPet {
  /** As it would be written. */
  manifest: Record<string, unknown>;
  /** Straight RGBA, row by row. */
  sheet: { width: number; height: number; data: Uint8ClampedArray };
  /** What was put right, made up or left out. */
  notes: string[];
}

export interface CheckedPet {
  input: string;
  findings: PetFinding[];
  targets: Record<string, { accepted: boolean; convertible: boolean; reasons: string[] }>;
}

export interface BuildSettings {
  id?: string;
  name?: string;
  description?: string;
  for?: TargetId;
  /** Where files go, each as `FILE=ACTION` or `FILE=extra:NAME`. */
  map?: string | string[];
  /** Makes whichever of the sixteen looks are not drawn, which makes the pet v2. */
  looks?: boolean;
  fix?: boolean;
  /** Rules whose fixes are applied, those for review included. `all` names every rule but the matters of taste. */
  apply?: string | string[];
  lossy?: boolean;
  smallest?: boolean;
  /** Colours to change, with their shades, each as `#ff8800=#3366ff`. */
  recolour?: string | string[];
  /** A width in pixels, and a colour if it is not white, as in `3,#202020`. */
  outline?: string | number;
  /** Pictures to put on top of the head. */
  wear?: Input | Input[];
  /** The three above make an outfit with this id, and leave the pet's own look alone. */
  outfit?: string;
  /** The parts of the one still, in the JSON that `petsmith rig` prints. */
  rig?: Input;
}

export interface BuiltRow {
  name: string;
  /** The kit's job that its problems are about. For idle, that may be `base`. */
  job: string;
  /** The file that it was drawn in. */
  source: string | null;
  origin: 'drawn' | 'mirrored' | 'made-up' | 'empty';
  problems: { kind: string; message: string; mended: boolean }[];
  /** A prompt that asks a generator to put right what could not be mended. */
  followUp: string | null;
}

export interface BuiltPet {
  /** False if any finding is an error. The files are made either way. */
  ok: boolean;
  files: Record<string, Uint8Array>;
  zip: Uint8Array;
  rows: BuiltRow[];
  findings: PetFinding[];
  notes: string[];
}

loadNodeCodecs();
loadNodeKernels();

function targetCalled(id: TargetId): Target {
  const target = TARGETS.find((each) => each.id === id);
  if (!target)
    throw new Problem(
      msg('cli.unknownTarget', { target: id, choices: TARGETS.map((each) => each.id).join(', ') }),
    );
  return target;
}

const newContext = (): Context => new Engine(() => localJobs, { loadModel: loadNodeModel }).context();

function sorted(inputs: Input | Input[]): { paths: string[]; files: InputFile[] } {
  const [paths, contents] = partition([inputs].flat(), (input) => typeof input === 'string');
  const files = contents.map((input, at) => {
    const { name, bytes } = 'bytes' in input ? input : { name: `untitled-${at + 1}`, bytes: input };
    return { path: name, blob: new Blob([new Uint8Array(bytes)]) };
  });
  return { paths, files };
}

async function filesOf(inputs: Input | Input[], readPaths = readInputs): Promise<InputFile[]> {
  const { paths, files } = sorted(inputs);
  return [...(await readPaths(paths)), ...files];
}

/** Takes what `petsmith build` takes. Unreadable input throws an Error named `Problem`. */
export async function read(inputs: Input | Input[]): Promise<ReadPet> {
  const context = newContext();
  const { project, notes } = await openPet(await filesOf(inputs), context);
  return { manifest: manifestOf(project), sheet: await sheetPixels(project, context), notes: notes.map(say) };
}

/** Judges each pet as it stands. One that cannot be read has the finding `unreadable`. Bytes are taken as one folder. */
export async function check(
  inputs: Input | Input[],
  settings: { for?: TargetId } = {},
): Promise<CheckedPet[]> {
  const { paths, files } = sorted(inputs);
  const inMemory = files.slice(0, 1).map(({ path: name }): CheckInput => ({
    name,
    nameOf: (path) => path,
    read: () => Promise.resolve({ files, isCollection: true }),
  }));
  const checked = await checkFiles(
    [...checkInputsAt(paths), ...inMemory],
    targetCalled(settings.for ?? 'portable'),
    newContext,
  );
  return checked.map(checkedAsJson);
}

/** Makes a package in memory. */
export async function build(inputs: Input | Input[], settings: BuildSettings = {}): Promise<BuiltPet> {
  const { map = [], apply = [], recolour = [], outline, wear = [], rig = [] } = settings;
  const choices = {
    ...settings,
    for: settings.for && targetCalled(settings.for),
    map: [map].flat(),
    apply: [apply].flat().flatMap((rules) => rules.split(',')),
    recolour: [recolour].flat().map(parseSwap),
    outline: outline === undefined ? undefined : parseOutline(String(outline)),
    wear: await filesOf(wear, readPictures),
    rig: (await filesOf(rig, readPictures)).at(0),
  };
  const context = newContext();
  const pet = await buildPet(await filesOf(inputs), choices, context);
  return { ...(await reportOnBuild(pet, context)), files: pet.files, zip: zipOfPackage(pet) };
}

export const targetIds: readonly TargetId[] = TARGETS.map(({ id }) => id);

/** The JSON Schema of `pet.json`. It is also the file `petsmith/pet.schema.json`. */
export const petJsonSchema: Record<string, unknown> = manifestJsonSchema();
