import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Target } from '../../hosts/target';
import { TARGETS } from '../../hosts/targets';
import { portable } from '../../hosts/targets/portable';
import { relativeTo } from '../../import/paths';
import type { Jobs } from '../../jobs/jobs';
import { isError } from '../../lint/lint';
import { explain, msg, Problem, say, t, type Message } from '../../messages';
import { groupBy, unique } from '../../pixels/lists';
import { findInputs, type PetInput } from '../findInputs';
import { judgePet, type Judgement } from '../judgePet';
import { EXIT, findingLine, print, printJson, showProgress, type ExitCode } from '../terminal';
import { withJobs } from '../threads';

export interface CheckOptions {
  readonly for?: Target;
  readonly json?: boolean;
}

const PETS_AT_ONCE = 3;

interface Checked extends Judgement {
  readonly input: string;
  /** Why it could not be read at all. */
  readonly problem?: Message;
}

export async function check(inputs: readonly string[], options: CheckOptions): Promise<ExitCode> {
  const found = await findInputs(inputs);
  let done = 0;
  // A few at once, so that the next sheets decode while this one is linted.
  const pets = (
    await withJobs((jobs) =>
      pLimit(PETS_AT_ONCE).map(found, async (each) => {
        const checked = await checkInput(each, options.for ?? portable, jobs);
        showProgress(t('cli.progress', { done: ++done, total: found.length }));
        return checked;
      }),
    )
  ).flat();
  showProgress('');
  if (pets.length === 1 && pets[0].problem) throw new Problem(pets[0].problem);

  if (options.json) printJson({ pets: pets.map(toJson) });
  else pets.forEach(printPet);
  if (!options.json && pets.length > 1) printSummary(pets);
  if (pets.some((pet) => pet.problem)) return EXIT.badInput;
  return pets.some((pet) => pet.findings.some(isError)) ? EXIT.petHasErrors : EXIT.fine;
}

async function checkInput({ input, open }: PetInput, target: Target, jobs: Jobs): Promise<Checked[]> {
  try {
    const pets = await open();
    const checked: Checked[] = [];
    for (const { pet, entries } of pets) {
      const name = pets.length === 1 ? input : join(input, relativeTo(pet.sheet?.zip ?? '', pet.label));
      checked.push(
        await judgePet(pet, entries, target, jobs).then(
          (judgement) => ({ input: name, ...judgement }),
          (error: unknown) => unreadable(name, error),
        ),
      );
    }
    return checked;
  } catch (error) {
    return [unreadable(input, error)];
  }
}

function printSummary(pets: readonly Checked[]): void {
  const failing = pets.filter(({ findings }) => findings.some(isError)).length;
  const clean = pets.filter(({ findings }) => findings.length === 0).length;
  print('');
  print(t('cli.summary', { total: pets.length, failing, warned: pets.length - failing - clean, clean }));
  const rules = groupBy(
    pets.flatMap(({ findings }) => unique(findings.map(({ rule }) => rule))),
    (rule) => rule,
  );
  for (const [rule, { length }] of [...rules].sort(([, a], [, b]) => b.length - a.length))
    print(`${String(length).padStart(6)}  ${rule}`);
}

function unreadable(input: string, error: unknown): Checked {
  const problem = explain(error);
  return {
    input,
    problem,
    findings: [{ rule: 'unreadable', severity: 'error', message: problem, cells: [] }],
    verdicts: TARGETS.map((target) => ({ target, reasons: [problem], convertible: false })),
  };
}

function toJson({ input, findings, verdicts }: Checked): object {
  return {
    input,
    findings: findings.map(({ rule, severity, message, cells, fix }) => ({
      rule,
      severity,
      message: say(message),
      cells,
      fix: fix ? (fix.safe ? 'safe' : 'review') : null,
    })),
    targets: Object.fromEntries(
      verdicts.map(({ target, reasons, convertible }) => [
        target.id,
        { accepted: reasons.length === 0, convertible, reasons: reasons.map(say) },
      ]),
    ),
  };
}

function printPet({ input, findings, verdicts, problem }: Checked): void {
  const errors = findings.filter(isError).length;
  const counts = {
    errors: msg('count.errors', { count: errors }),
    warnings: msg('count.warnings', {
      count: findings.filter(({ severity }) => severity === 'warning').length,
    }),
  };
  print(t('cli.checked', { input, ...counts }));
  findings.map(findingLine).forEach(print);
  const refusing = verdicts.filter(({ reasons }) => reasons.length > 0).map(({ target }) => target.id);
  if (!problem && refusing.length > 0) print(`  ${t('cli.refusedBy', { targets: refusing })}`);
}
