import { openAsBlob } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { SHEET_FILE } from '../hosts/packageFacts';
import type { InputFile } from '../import/file';
import { actionNamed } from '../import/frameNames';
import { inputNameOf } from '../import/inputName';
import { parseManifest } from '../import/manifest/parseManifest';
import { declaredSheetPath } from '../import/manifest/readFields';
import { folderOf, stemOf } from '../helpers/paths';
import { atlasImagesIn } from '../import/unpack';
import { msg, Problem } from '../messages';
import { isBackup, type OnDisk } from './backups';
import { fileProblem } from './fileProblem';
import { isDraftName } from './writeAtomically';

export type DiskFile = InputFile & OnDisk;

export const isJsonPath = (path: string): boolean => /\.json$/i.test(path);

/** Opens files and folders as the studio would receive them in a drop. Their bytes are read later. */
export async function readInputs(inputs: readonly string[]): Promise<DiskFile[]> {
  const files = (await Promise.all(inputs.map(readInput))).flat();
  const isLoneManifest = inputs.length === 1 && files.length === 1 && isJsonPath(inputs[0]);
  return isLoneManifest ? [...files, ...(await sheetsBeside(inputs[0], files[0]))] : files;
}

/** Each path must be one file. */
export function readPictures(paths: readonly string[]): Promise<DiskFile[]> {
  return Promise.all(
    paths.map(async (path) => {
      const [file] = await readInput(path);
      if (file.onDisk !== resolve(path)) throw new Problem(msg('file.isFolder', { file: path }));
      return file;
    }),
  );
}

async function readInput(input: string): Promise<DiskFile[]> {
  try {
    const path = resolve(input);
    const stats = await stat(path);
    if (stats.isDirectory()) {
      const files = await readFolder(path, basename(path), new Set());
      if (files.length === 0) throw new Problem(msg('file.empty', { file: input }));
      return files;
    }
    // A pipe cannot be opened lazily.
    const blob = stats.isFile() ? await openAsBlob(path) : new Blob([await readFile(path)]);
    return [{ path: droppedName(path), onDisk: path, blob }];
  } catch (error) {
    throw fileProblem('read', input, error);
  }
}

/** A file keeps its folder's name where that says what the file's own does not: `idle/00.png`. */
function droppedName(path: string): string {
  const [folder, name] = [basename(dirname(path)), basename(path)];
  return inputNameOf(name) === '' || actionNamed(folder) ? `${folder}/${name}` : name;
}

async function readFolder(
  folder: string,
  prefix: string,
  ancestors: ReadonlySet<string>,
): Promise<DiskFile[]> {
  const real = await realpath(folder);
  if (ancestors.has(real)) return [];
  const files: DiskFile[] = [];
  for (const name of await readdir(folder)) {
    if (name === '.git' || name === 'node_modules' || isBackup(name) || isDraftName(name)) continue;
    const [path, dropped] = [join(folder, name), `${prefix}/${name}`];
    const stats = await stat(path).catch(() => null);
    if (stats?.isDirectory()) files.push(...(await readFolder(path, dropped, new Set([...ancestors, real]))));
    // A dangling link stays on the list, as an empty file, so that it is reported.
    else
      files.push({
        path: dropped,
        onDisk: path,
        blob: stats?.isFile() ? await openAsBlob(path) : new Blob(),
      });
  }
  return files;
}

/** The sheets that a manifest or a packer's JSON names. */
async function sheetsBeside(input: string, manifest: InputFile): Promise<DiskFile[]> {
  const { fields } = await parseManifest(manifest);
  const named = atlasImagesIn(JSON.stringify(fields))?.map(
    (image) => image || `${stemOf(manifest.path)}.png`,
  ) ?? [declaredSheetPath(fields) ?? SHEET_FILE];
  return (await Promise.all(named.map((declared) => sheetBeside(input, manifest, declared)))).flat();
}

/** Provided that it lies within the manifest's folder. */
async function sheetBeside(input: string, manifest: InputFile, declared: string): Promise<DiskFile[]> {
  const folder = dirname(resolve(input));
  const path = join(folder, declared);
  const isFile = await stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
  if (!isFile || relative(folder, path).startsWith('..')) return [];
  return [{ path: `${folderOf(manifest.path)}/${declared}`, onDisk: path, blob: await openAsBlob(path) }];
}
