import { Compositor } from '../atlas/compositor';
import type { Imported } from '../import/context';
import { importFiles } from '../import/importFiles';
import type { Jobs } from '../jobs/jobs';
import { msg, Problem, shortList } from '../messages';
import { readInputs } from './readInputs';

/** Imports as the studio does. Where the studio would ask which pet, this stops and lists them. */
export async function importInputs(
  inputs: readonly string[],
  jobs: Jobs,
): Promise<Imported & { compositor: Compositor }> {
  const compositor = new Compositor(jobs);
  const plan = await importFiles(await readInputs(inputs), {
    jobs,
    compositor,
    openProject: null,
    choosePet: (labels) => {
      throw new Problem(msg('cli.severalPets', { count: labels.length, pets: shortList(labels, 8) }));
    },
  });
  return { ...plan(null), compositor };
}
