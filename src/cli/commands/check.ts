import { uniq } from 'es-toolkit';
import { checkFiles, type Checked } from '../../core/checkFiles';
import { checkedAsJson } from '../../core/reports';
import { groupBy } from '../../helpers/lists';
import type { Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { isError } from '../../lint/finding';
import { msg, Problem, t } from '../../messages';
import { checkInputsAt } from '../../node/checkInputs';
import { EXIT, findingLine, print, printJson, showProgress, type ExitCode } from '../terminal';
import { withEngine } from '../threads';

export interface CheckOptions {
  readonly for?: Target;
  readonly json?: boolean;
}

export async function check(inputs: readonly string[], options: CheckOptions): Promise<ExitCode> {
  const pets = await withEngine((newContext) =>
    checkFiles(checkInputsAt(inputs), options.for ?? portable, newContext, (done, total) =>
      showProgress(t('cli.progress', { done, total })),
    ),
  );
  if (pets.length === 1 && pets[0].problem) throw new Problem(pets[0].problem);

  if (options.json) printJson({ pets: pets.map(checkedAsJson) });
  else pets.forEach(printPet);
  if (!options.json && pets.length > 1) printSummary(pets);
  if (pets.some((pet) => pet.problem)) return EXIT.badInput;
  return pets.some((pet) => pet.findings.some(isError)) ? EXIT.petHasErrors : EXIT.fine;
}

function printSummary(pets: readonly Checked[]): void {
  const failing = pets.filter(({ findings }) => findings.some(isError)).length;
  const clean = pets.filter(({ findings }) => findings.length === 0).length;
  print('');
  print(t('cli.summary', { total: pets.length, failing, warned: pets.length - failing - clean, clean }));
  const rules = groupBy(
    pets.flatMap(({ findings }) => uniq(findings.map(({ rule }) => rule))),
    (rule) => rule,
  );
  for (const [rule, { length }] of [...rules].sort(([, a], [, b]) => b.length - a.length))
    print(`${String(length).padStart(6)}  ${rule}`);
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
