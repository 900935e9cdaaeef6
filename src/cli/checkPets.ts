import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { relativeTo } from '../import/paths';
import type { Jobs } from '../jobs/jobs';
import type { Finding } from '../lint/rule';
import { explain, say, type Message } from '../messages';
import { findInputs, type PetInput } from './findInputs';
import { judgePet, type Judgement } from './judgePet';

const PETS_AT_ONCE = 3;

/** A finding without its fix, which would keep every pet of a gallery in memory. */
interface FindingSummary extends Pick<Finding, 'rule' | 'severity' | 'message' | 'cells'> {
  readonly fix: 'safe' | 'review' | null;
}

export interface Checked extends Pick<Judgement, 'verdicts'> {
  readonly input: string;
  readonly findings: readonly FindingSummary[];
  /** Why it could not be read at all. */
  readonly problem?: Message;
}

export interface FindingJson extends Omit<FindingSummary, 'message'> {
  readonly message: string;
}

export interface CheckedJson {
  readonly input: string;
  readonly findings: FindingJson[];
  readonly targets: Record<string, { accepted: boolean; convertible: boolean; reasons: string[] }>;
}

export async function checkPets(
  inputs: readonly string[],
  target: Target,
  jobs: Jobs,
  onProgress?: (done: number, total: number) => void,
): Promise<Checked[]> {
  const found = await findInputs(inputs);
  let done = 0;
  // A few at once, so that the next sheets decode while this one is linted.
  const checked = await pLimit(PETS_AT_ONCE).map(found, (each) =>
    checkInput(each, target, jobs).finally(() => onProgress?.(++done, found.length)),
  );
  return checked.flat();
}

async function checkInput({ input, open }: PetInput, target: Target, jobs: Jobs): Promise<Checked[]> {
  try {
    const pets = await open();
    const checked: Checked[] = [];
    for (const { pet, entries } of pets) {
      const name = pets.length === 1 ? input : join(input, relativeTo(pet.sheet?.zip ?? '', pet.label));
      checked.push(
        await judgePet(pet, entries, target, jobs).then(
          ({ findings, verdicts }) => ({ input: name, findings: findings.map(summaryOf), verdicts }),
          (error: unknown) => unreadable(name, error),
        ),
      );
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
    findings: [{ rule: 'unreadable', severity: 'error', message: problem, cells: [], fix: null }],
    verdicts: TARGETS.map((target) => ({ target, reasons: [problem], convertible: false })),
  };
}

function summaryOf({ rule, severity, message, cells, fix }: Finding): FindingSummary {
  return { rule, severity, message, cells, fix: fix ? (fix.safe ? 'safe' : 'review') : null };
}

const summaryAsJson = (summary: FindingSummary): FindingJson => ({
  ...summary,
  message: say(summary.message),
});

export const findingAsJson = (finding: Finding): FindingJson => summaryAsJson(summaryOf(finding));

export function checkedAsJson({ input, findings, verdicts }: Checked): CheckedJson {
  const targets = verdicts.map(
    ({ target, reasons, convertible }) =>
      [target.id, { accepted: reasons.length === 0, convertible, reasons: reasons.map(say) }] as const,
  );
  return { input, findings: findings.map(summaryAsJson), targets: Object.fromEntries(targets) };
}
