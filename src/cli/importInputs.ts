import { Compositor } from '../atlas/compositor';
import { animateStill, atUsualStrength, missingActions } from '../motion/animate/animateStill';
import type { Imported } from '../import/context';
import { importFiles } from '../import/importFiles';
import type { Jobs } from '../jobs/jobs';
import { msg, Problem, shortList } from '../messages';
import { readInputs } from '../node/readInputs';

/** Imports as the studio does, and makes up any rows that loose art lacks.
 Where the studio would ask which pet, this stops and lists them. */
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
  const { project, notes, isLoose } = plan(null);
  const missing = isLoose ? missingActions(project) : [];
  if (missing.length === 0) return { project, notes, compositor };
  const whole = animateStill(atUsualStrength(missing), await compositor.renderSheet(project))(project);
  return {
    project: whole,
    notes: [
      ...notes,
      msg('note.madeUp', { rows: missing.map((action) => msg(`action.${action}`)), count: missing.length }),
    ],
    compositor,
  };
}
