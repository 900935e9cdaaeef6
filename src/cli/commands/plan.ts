import type { Idea } from '../../atlas/project';
import { petFromIdea, planKit } from '../../core/kit';
import { t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printJson, type ExitCode } from '../terminal';
import { withEngine } from '../threads';
import { writeOutputFolder } from '../writeOutput';

export interface PlanOptions {
  readonly out: string;
  readonly reference?: string;
  readonly style?: string;
  readonly name?: string;
  readonly shape?: Idea['shape'];
  readonly run?: boolean;
  readonly json?: boolean;
}

export async function plan(
  description: string,
  { out, reference, style = '', name, shape, run, json }: PlanOptions,
): Promise<ExitCode> {
  const inputs = reference === undefined ? [] : await readInputs([reference]);
  const idea = { description, style, shape, runsAtWork: run };
  const kit = await withEngine(async (newContext) => {
    const context = newContext();
    return planKit(await petFromIdea(idea, inputs, context, name), context);
  });
  await writeOutputFolder(out, kit.files, inputs);
  if (json) printJson(kit.plan);
  else print(t('cli.planned', { count: kit.plan.jobs.length, path: out }));
  return EXIT.fine;
}
