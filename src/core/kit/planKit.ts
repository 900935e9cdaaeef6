// A pet's idea → the files of its kit.
import type { Project } from '../../atlas/project';
import { BASE_JOB, KIT_JOBS, ROW_JOBS, type KitJob } from '../../export/kit/jobs';
import { promptFor } from '../../export/kit/prompts';
import type { PackageFiles } from '../../export/petPackage';
import type { Bytes } from '../../helpers/bytes';
import { KIT_FILE, KIT_RESULTS, KIT_VERSION, REFERENCE_FILE } from '../../import/workFolders';
import { t } from '../../messages';
import { hexOf } from '../../pixels/colour';
import type { Context } from '../engine';
import { briefOf, guideFor, referenceFor } from './brief';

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
