// Petsmith for Node programs. It runs on the calling thread. These types are the whole public interface,
// and the declaration file is made from this file alone.
import { assembleSheet } from '../atlas/compositor';
import { manifestJsonSchema } from '../atlas/manifestSchema';
import { checkedAsJson, checkPets, findingAsJson } from '../cli/checkPets';
import { importInputs } from '../cli/importInputs';
import { loadNodeCodecs } from '../node/nodeCodecs';
import { packagePet } from '../cli/packagePet';
import { manifestOf } from '../export/manifest';
import { fileStem, packageFiles } from '../export/petPackage';
import { zipFiles } from '../export/zip';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { localJobs } from '../jobs/jobs';
import { isError } from '../lint/lint';
import { msg, Problem, say } from '../messages';

export type TargetId =
  | 'portable'
  | 'codex-desktop'
  | 'codex-cli'
  | 'chatgpt-web'
  | 'qwen'
  | 'openpets'
  | 'codex-mod'
  | 'petdex'
  | 'awesome-codex-pet'
  | 'codex-pets-net';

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
  fix?: boolean;
  lossy?: boolean;
  smallest?: boolean;
}

export interface BuiltPet {
  /** False if any finding is an error. The files are made either way. */
  ok: boolean;
  files: Record<string, Uint8Array>;
  zip: Uint8Array;
  findings: PetFinding[];
  notes: string[];
}

loadNodeCodecs();

function targetCalled(id: TargetId): Target {
  const target = TARGETS.find((each) => each.id === id);
  if (!target) throw new Problem(msg('cli.oneOf', { choices: TARGETS.map((each) => each.id).join(', ') }));
  return target;
}

/** Takes the paths that `petsmith build` takes. Unreadable input throws an Error named `Problem`. */
export async function read(inputs: string | string[]): Promise<ReadPet> {
  const { project, notes, compositor } = await importInputs([inputs].flat(), localJobs);
  return {
    manifest: manifestOf(project),
    sheet: assembleSheet(project.layout, await compositor.renderSheet(project)),
    notes: notes.map(say),
  };
}

/** Judges each pet as it is on disk. One that cannot be read has the finding `unreadable`. */
export async function check(
  inputs: string | string[],
  settings: { for?: TargetId } = {},
): Promise<CheckedPet[]> {
  return (await checkPets([inputs].flat(), targetCalled(settings.for ?? 'portable'), localJobs)).map(
    checkedAsJson,
  );
}

/** Makes a package in memory. */
export async function build(inputs: string | string[], settings: BuildSettings = {}): Promise<BuiltPet> {
  const { project, target, sheet, findings, remarks } = await packagePet(
    [inputs].flat(),
    { ...settings, for: settings.for && targetCalled(settings.for) },
    localJobs,
  );
  const files = packageFiles(project, target, sheet);
  return {
    ok: !findings.some(isError),
    files,
    zip: await zipFiles(files, target.inFolder ? fileStem(project) : undefined),
    findings: findings.map(findingAsJson),
    notes: remarks.map(({ message }) => say(message)),
  };
}

/** The JSON Schema of `pet.json`. It is also the file `petsmith/pet.schema.json`. */
export const petJsonSchema: Record<string, unknown> = manifestJsonSchema();
