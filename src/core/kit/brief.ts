// What a job is given: its key, its reference and its guide.
import type { Frame, Kit, Project } from '../../atlas/project';
import { BASE_JOB, ideaOf, type KitJob } from '../../export/kit/jobs';
import { coloursNamedIn, isTooNear, keyFor } from '../../export/kit/key';
import { layoutOfJob } from '../../export/kit/layout';
import type { Brief } from '../../export/kit/prompts';
import { coloursOfPet, modelFrame, referenceOf } from '../../export/kit/reference';
import type { Bytes } from '../../helpers/bytes';
import { present } from '../../helpers/lists';
import { REFERENCE_FILE } from '../../import/workFolders';
import type { Context } from '../engine';

export const briefOf = (project: Project, context: Context): Promise<Brief> =>
  briefFrom(ideaOf(project), modelFrame(project), context);

/** The key is chosen from the reference or the description, and stays unless the pet's own art turns out too near it. */
export async function briefFrom(
  idea: Kit,
  model: Frame | undefined,
  { jobs, sources, compositor }: Context,
): Promise<Brief> {
  const { reference, description } = idea;
  const foreseen = reference
    ? (await jobs.readReference(await sources.bytes(reference), REFERENCE_FILE)).colours
    : coloursNamedIn(description);
  const drawn = coloursOfPet(present(await compositor.render([model ?? null])).map(({ pixels }) => pixels));
  const planned = keyFor(foreseen);
  return { idea, model, key: isTooNear(drawn, planned.colour) ? keyFor(drawn) : planned };
}

/** The picture to attach to a job. The base is drawn from the artist's own, and every row from the base. */
export async function referenceFor(
  job: KitJob,
  { idea, model, key }: Brief,
  { compositor, jobs, sources }: Context,
): Promise<Bytes | undefined> {
  if (model && job !== BASE_JOB) return jobs.encodePng(await referenceOf(model, key.colour, compositor));
  return idea.reference === undefined ? undefined : sources.bytes(idea.reference);
}

export const guideFor = (job: KitJob, { idea, key }: Brief, { jobs }: Context): Promise<Bytes> =>
  jobs.drawGuide(job, layoutOfJob(job, idea), key.colour);
