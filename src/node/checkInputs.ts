import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { CheckInput } from '../core/checkFiles';
import { isJsonPath, readInputs } from './readInputs';

/** Each path stands alone, except that a picture goes with the manifest that it was listed with. */
export function checkInputsAt(paths: readonly string[]): CheckInput[] {
  const manifests = paths.filter(isJsonPath);
  const folder = (path: string): string => dirname(resolve(path));
  const manifestBeside = (path: string): string | undefined => {
    if (!/\.(webp|png)$/i.test(path)) return undefined;
    return paths.length === 2
      ? manifests[0]
      : manifests.find((manifest) => folder(manifest) === folder(path));
  };
  return paths
    .filter((path) => manifestBeside(path) === undefined)
    .map((name) => ({
      name,
      nameOf: (path) => join(name, ...path.split('/').slice(1)),
      read: async () => ({
        files: await readInputs([name, ...paths.filter((other) => manifestBeside(other) === name)]),
        isCollection: (await stat(name)).isDirectory(),
      }),
    }));
}
