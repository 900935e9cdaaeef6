// What the commands have written, so that a later run can tell its own files from the artist's. The record is kept
// apart from them, since hosts refuse extra files. If it is lost, files are only backed up more often.
import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { filterAsync, mapValues, noop, omit } from 'es-toolkit';
import { isJsonObject, textIn, type JsonObject } from '../helpers/json';
import { writeAtomically } from './writeAtomically';

const hashOf = (contents: Uint8Array | string): string => createHash('sha256').update(contents).digest('hex');

/** `maker` says what a file was written for, such as a command or a pet. Nothing else may replace it unasked. */
const markOf = (maker: string, contents: Uint8Array): string => `${maker} ${hashOf(contents)}`;

async function recordFileOf(folder: string): Promise<string> {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  return join(state, 'petsmith', 'written', `${hashOf(await realpath(folder))}.json`);
}

async function recordOf(folder: string): Promise<JsonObject> {
  const record = await recordFileOf(folder)
    .then(async (file): Promise<unknown> => JSON.parse(await readFile(file, 'utf8')))
    .catch(noop);
  return isJsonObject(record) ? record : {};
}

/** The names of the files in `folder` that were written for `maker`, and have not changed since. */
export async function ownFilesIn(folder: string, maker: string): Promise<string[]> {
  const record = await recordOf(folder);
  const isUnchanged = (name: string): Promise<boolean> =>
    readFile(join(folder, name)).then(
      (contents) => record[name] === markOf(maker, contents),
      () => false,
    );
  return filterAsync(
    Object.keys(record).filter((name) => textIn(record[name])?.startsWith(`${maker} `)),
    isUnchanged,
  );
}

export async function recordWritten(
  folder: string,
  maker: string,
  files: Readonly<Record<string, Uint8Array>>,
  removed: readonly string[],
): Promise<void> {
  const record = {
    ...omit(await recordOf(folder), removed),
    ...mapValues(files, (contents) => markOf(maker, contents)),
  };
  await writeAtomically(await recordFileOf(folder), Buffer.from(JSON.stringify(record))).catch(noop);
}
