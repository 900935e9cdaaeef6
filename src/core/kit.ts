// Plan: an idea → jobs for a generator. Review: each row's take → what is wrong, and the prompt that asks for better.
import { range } from 'es-toolkit';
import { ROWS } from '../atlas/grid';
import {
  BLANK_PROJECT,
  type Frame,
  type Idea,
  type Kit,
  type Project,
  type SourceId,
} from '../atlas/project';
import { BASE_JOB, ideaOf, KIT_JOBS, ROW_JOBS, type KitJob } from '../export/kit/jobs';
import { coloursNamedIn, keyFor } from '../export/kit/key';
import { layoutOfJob } from '../export/kit/layout';
import { followUpFor, promptFor, type Brief } from '../export/kit/prompts';
import { coloursOfPet, modelFrame, referenceOf } from '../export/kit/reference';
import { faultsOfTake, type TakeFault } from '../export/kit/review';
import type { PackageFiles } from '../export/petPackage';
import { hashOf, type Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { readBytes, type InputFile } from '../import/file';
import { isSheetSized } from '../import/findPets';
import { detailsFromIdea, nameFromIdea } from '../import/ideaDetails';
import { surveyFiles } from '../import/inputFile';
import { readFields } from '../import/manifest/readFields';
import { nothingUsable } from '../import/nothingUsable';
import { KIT_FILE, KIT_RESULTS, KIT_VERSION, REFERENCE_FILE } from '../import/workFolders';
import { msg, Problem, t } from '../messages';
import { hexOf, type Colour } from '../pixels/colour';
import type { Context } from './engine';
import { openPet } from './open';

export interface RowReview {
  readonly job: KitJob;
  readonly faults: readonly TakeFault[];
  /** Null when nothing is left to ask for. */
  readonly followUp: string | null;
}

export const briefOf = (project: Project, context: Context): Promise<Brief> =>
  briefFrom(ideaOf(project), modelFrame(project), context);

/** The key is chosen by the best evidence that there is: the pet's art, the reference picture, or the description. */
export async function briefFrom(idea: Kit, model: Frame | undefined, context: Context): Promise<Brief> {
  const { reference } = idea;
  const ofReference = async (id: SourceId): Promise<Colour[]> =>
    (await context.jobs.readReference(await context.sources.bytes(id), REFERENCE_FILE)).colours;
  const colours = model
    ? coloursOfPet(present(await context.compositor.render([model])).map(({ pixels }) => pixels))
    : reference
      ? await ofReference(reference)
      : coloursNamedIn(idea.description);
  return { idea, model, key: keyFor(colours) };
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

/** The job that a row's take answers. Idle's row may still hold the base. */
function jobOfRow(project: Project, row: number): KitJob {
  const first = project.cells[0];
  return row === 0 && !!first && first.take === project.kit?.base ? BASE_JOB : ROW_JOBS[row];
}

export async function reviewRow(
  project: Project,
  row: number,
  brief: Brief,
  { compositor }: Context,
): Promise<RowReview> {
  const [job, cells, [model]] = [
    jobOfRow(project, row),
    await compositor.renderSheet(project),
    await compositor.render([brief.model ?? null]),
  ];
  const faults = faultsOfTake({ project, cells }, job, model, brief.key);
  const needsRedoing = faults.some(({ isMended }) => !isMended);
  return {
    job,
    faults,
    followUp: needsRedoing
      ? followUpFor(
          job,
          brief,
          faults.map(({ correction }) => correction),
        )
      : null,
  };
}

export async function reviewRows(project: Project, context: Context): Promise<RowReview[]> {
  const brief = await briefOf(project, context);
  return Promise.all(range(ROWS[project.layout]).map((row) => reviewRow(project, row, brief, context)));
}

/** Any picture of the character as a PNG. Of a finished pet, that is one pose. */
async function referenceIn(files: readonly InputFile[], context: Context): Promise<Bytes> {
  const entries = await surveyFiles(files);
  const [picture] = entries;
  if (entries.length === 1 && picture.kind === 'picture' && !isSheetSized(picture))
    return (await context.jobs.readReference(await readBytes(picture), picture.path)).png;
  const { project } = await openPet(files, context);
  const png = await referenceFor(ROW_JOBS[0], await briefOf(project, context), context);
  if (!png) throw nothingUsable(entries);
  return png;
}

/** An empty pet, with its kit. `reference` is a picture or a pet, or nothing. */
export async function petFromIdea(
  idea: Idea,
  reference: readonly InputFile[],
  context: Context,
  name = nameFromIdea(idea.description),
): Promise<Project> {
  if (idea.description.trim() === '') throw new Problem(msg('kit.noDescription'));
  const png = reference.length > 0 ? await referenceIn(reference, context) : undefined;
  const id = png && (await hashOf(png));
  if (png && id) context.sources.add(new Map([[id, new Blob([png])]]));
  const { details } = await readFields(detailsFromIdea(idea, name), 1, '');
  return { ...BLANK_PROJECT, details, kit: { ...idea, ...(id && { reference: id }) } };
}

interface PlannedJob {
  readonly name: string;
  readonly frames: number;
  readonly optional: boolean;
  readonly prompt: string;
  /** These are paths within the kit. */
  readonly promptFile: string;
  readonly guide: string;
  readonly references: readonly string[];
  readonly saveAs: string;
}

export interface Plan {
  readonly key: string;
  readonly jobs: readonly PlannedJob[];
}

/** The whole kit as files. Once its results are saved where it says, its folder builds as it lies. */
export async function planKit(
  project: Project,
  context: Context,
): Promise<{ plan: Plan; files: PackageFiles }> {
  const brief = await briefOf(project, context);
  const reference = await referenceFor(ROW_JOBS[0], brief, context);
  const saveAsOf = ({ name }: KitJob): string => `${KIT_RESULTS}/${name}.png`;
  const given = reference ? [REFERENCE_FILE] : [];
  const jobs = KIT_JOBS.map((job) => ({
    name: job.name,
    frames: job.frames,
    optional: job.isOptional,
    prompt: promptFor(job, brief),
    promptFile: `prompts/${job.name}.txt`,
    guide: `guides/${job.name}.png`,
    references: job === BASE_JOB || brief.model ? given : [saveAsOf(BASE_JOB)],
    saveAs: saveAsOf(job),
  }));
  const plan = { key: hexOf(brief.key.colour), jobs };
  const { description, style, runsAtWork, shape } = brief.idea;
  const record = {
    version: KIT_VERSION,
    name: project.details.displayName,
    idea: { description, style, runsAtWork, shape },
    ...plan,
  };
  const encode = (text: string): Bytes => new TextEncoder().encode(`${text}\n`);
  const guides = await Promise.all(KIT_JOBS.map((job) => guideFor(job, brief, context)));
  return {
    plan,
    files: {
      [KIT_FILE]: encode(JSON.stringify(record, null, 2)),
      [`${KIT_RESULTS}/README.txt`]: encode(t('kit.readme')),
      ...(reference && { [REFERENCE_FILE]: reference }),
      ...Object.fromEntries(
        jobs.flatMap(({ prompt, promptFile, guide }, at) => [
          [promptFile, encode(prompt)],
          [guide, guides[at]],
        ]),
      ),
    },
  };
}
