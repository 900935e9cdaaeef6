import { dirname, join, resolve } from 'node:path';
import type { Target } from '../../hosts/target';
import { TARGETS } from '../../hosts/targets';
import { portable } from '../../hosts/targets/portable';
import { findPets } from '../../import/findPets';
import { surveyFiles } from '../../import/inputFile';
import { nothingUsable } from '../../import/nothingUsable';
import { isProjectEntry } from '../../import/projectFile';
import type { Jobs } from '../../jobs/jobs';
import { isError } from '../../lint/lint';
import { explain, msg, Problem, say, t, type Message } from '../../messages';
import { judgePet, type Judgement } from '../judgePet';
import { isJsonPath, readInputs } from '../readInputs';
import { EXIT, findingLine, print, printJson, type ExitCode } from '../terminal';
import { withJobs } from '../threads';

export interface CheckOptions {
  readonly for?: Target;
  readonly json?: boolean;
}

interface Checked extends Judgement {
  readonly input: string;
  /** Why it could not be read at all. */
  readonly problem?: Message;
}

export async function check(inputs: readonly string[], options: CheckOptions): Promise<ExitCode> {
  const pets: Checked[] = [];
  await withJobs(async (jobs) => {
    for (const group of groupByPet(inputs))
      pets.push(...(await checkInput(group, options.for ?? portable, jobs)));
  });
  if (pets.length === 1 && pets[0].problem) throw new Problem(pets[0].problem);

  if (options.json) printJson({ pets: pets.map(toJson) });
  else pets.forEach(printPet);
  if (pets.some((pet) => pet.problem)) return EXIT.badInput;
  return pets.some((pet) => pet.findings.some(isError)) ? EXIT.petHasErrors : EXIT.fine;
}

/** Each input stands alone, except that a picture goes with the manifest that it was listed with. */
function groupByPet(inputs: readonly string[]): string[][] {
  const manifests = inputs.filter(isJsonPath);
  const folder = (path: string): string => dirname(resolve(path));
  const manifestOf = (input: string): string | undefined => {
    if (!/\.(webp|png)$/i.test(input)) return undefined;
    return inputs.length === 2
      ? manifests[0]
      : manifests.find((manifest) => folder(manifest) === folder(input));
  };
  return inputs
    .filter((input) => manifestOf(input) === undefined)
    .map((input) => [input, ...inputs.filter((other) => manifestOf(other) === input)]);
}

async function checkInput(group: readonly string[], target: Target, jobs: Jobs): Promise<Checked[]> {
  const [input] = group;
  try {
    const entries = await surveyFiles(await readInputs(group));
    if (entries.some(isProjectEntry)) throw new Problem(msg('cli.isProject', { input }));
    const pets = await findPets(entries);
    if (pets.length === 0) {
      const pictures = entries.filter((entry) => entry.kind === 'picture');
      if (pictures.length === 0) throw nothingUsable(entries);
      if (pictures.length > 1) throw new Problem(msg('cli.notPet', { input }));
      // A lone picture is judged as a sheet, whatever its size.
      pets.push({ label: input, folder: '', manifest: null, sheet: pictures[0] });
    }
    const checked: Checked[] = [];
    for (const pet of pets) {
      const name = pets.length === 1 ? input : join(input, pet.label.split('/').slice(1).join('/'));
      const judged = judgePet(pet, entries, target, jobs).then((judgement) => ({
        input: name,
        ...judgement,
      }));
      checked.push(await judged.catch((error: unknown) => unreadable(name, error)));
    }
    return checked;
  } catch (error) {
    return [unreadable(input, error)];
  }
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
