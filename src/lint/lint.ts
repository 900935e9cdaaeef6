import { partition, uniqBy } from 'es-toolkit';
import { bareCells } from '../atlas/renderedCell';
import { refusalsOf, type Refusal, type Target } from '../hosts/target';
import { addEnglish } from '../messages';
import { lint as wording } from '../messages/en/lint';
import { isDismissed } from './dismissal';
import { isMendedByExport, mendedByExport } from './exportFix';
import type { Finding, Linted } from './finding';
import { measurements } from './measurements';
import { rankOf, type Subject } from './rule';
import { RULES } from './rules';

addEnglish(wording);

const SLICE_MS = 12;

/** Everything wrong with the subject, worst first. Whatever `target` would refuse is an error. */
export function lint(pet: Omit<Subject, 'styled'>, target: Target): Linted {
  const steps = linting(pet, target);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** `lint`, a little at a time, so that a page never stalls. Null as soon as `pause` says not to go on. */
export async function lintInSlices(
  pet: Omit<Subject, 'styled'>,
  target: Target,
  pause: () => Promise<boolean>,
): Promise<Linted | null> {
  const steps = (function* () {
    yield* measurements({ project: pet.project, cells: bareCells(pet.cells) });
    return yield* linting(pet, target);
  })();
  while (await pause()) {
    const sliceEndsAt = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEndsAt);
  }
  return null;
}

function* linting(pet: Omit<Subject, 'styled'>, target: Target): Generator<unknown, Linted> {
  const subject = { ...pet, cells: bareCells(pet.cells), styled: pet.cells };
  const findings: Finding[] = [];
  for (const rule of RULES) {
    for (const report of rule.check(subject, target))
      findings.push({ ...report, rule: rule.id, byHand: rule.byHand, cells: report.cells ?? [] });
    yield;
  }
  const refusals = refusalsOf(target, subject.facts);
  const unspoken = refusals.filter((refusal) => !findings.some((finding) => speaksFor(finding, refusal)));
  const all = [
    ...findings.map((finding): Finding =>
      refusals.some((refusal) => speaksFor(finding, refusal)) ? { ...finding, severity: 'error' } : finding,
    ),
    ...uniqBy(unspoken, ({ rule }) => rule).map((refusal) => findingOf(refusal, subject)),
  ].sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
  const [dismissed, open] = partition(all, (finding) => isDismissed(subject.project, finding));
  return { findings: open, dismissed };
}

/** A rule knows more than a refusal does, namely the cells and the fix, so it speaks for both. */
const speaksFor = ({ rule, fault }: Finding, refusal: Refusal): boolean =>
  rule === refusal.rule && (!fault || fault === refusal.fault);

function findingOf({ rule, reason }: Refusal, { project, cells }: Subject): Finding {
  const fixes = cells.length > 0 && isMendedByExport(rule, project) ? [mendedByExport] : [];
  return { rule, severity: 'error', message: reason, cells: [], fixes };
}
