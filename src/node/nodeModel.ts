import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gatherModel, type ModelFiles } from '../cutout/matte/modelFiles';
import { fileProblem } from './fileProblem';

/** From the built studio, seen from dist/cli, where all of the built command line lies. */
export function loadNodeModel(): Promise<ModelFiles> {
  return gatherModel(async ({ path }) => {
    const file = fileURLToPath(new URL(`../studio/${path}`, import.meta.url));
    try {
      // A file's own blob cannot be sent to another thread.
      return new Blob([await readFile(file)]);
    } catch (error) {
      throw fileProblem('read', file, error);
    }
  });
}
