import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Idea } from '../../atlas/project';
import { petFromIdea } from '../../core/kit/petFromIdea';
import { planKit } from '../../core/kit/planKit';
import { KIT_JOBS } from '../../export/kit/jobs';
import { stemOf } from '../../helpers/paths';
import { KIT_RESULTS } from '../../import/workFolders';
import { msg, Problem, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printJson, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { writeOwnFolder } from '../writeOutput';

export interface PlanOptions {
  readonly out: string;
  readonly reference?: string;
  readonly style?: string;
  readonly name?: string;
  readonly shape?: Idea['shape'];
  readonly run?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

export async function plan(
  description: string,
  { out, reference, style = '', name, shape, run, force, json }: PlanOptions,
): Promise<ExitCode> {
  if (!force && (await holdsResults(out))) throw new Problem(msg('cli.kitInUse', { path: out }));
  const inputs = reference === undefined ? [] : await readInputs([reference]);
  const idea = { description, style, shape, runsAtWork: run };
  const kit = await withContext(async (context) => {
    return planKit(await petFromIdea(idea, inputs, context, name), context);
  });
  await writeOwnFolder(out, kit.files, 'plan', inputs);
  if (json) printJson(kit.plan);
  else print(t('cli.planned', { count: kit.plan.jobs.length, path: out }));
  return EXIT.fine;
}

/** Another pet's pictures would be built into this one. */
async function holdsResults(kit: string): Promise<boolean> {
  const names = await readdir(join(kit, KIT_RESULTS)).catch(() => []);
  return names.some((name) => KIT_JOBS.some((job) => job.name === stemOf(name)));
}
