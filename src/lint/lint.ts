import { partition, uniqBy } from 'es-toolkit';
import { bareCells } from '../atlas/renderedCell';
import { refusalsOf, type Refusal, type Target } from '../hosts/target';
import { addEnglish } from '../messages';
import { lint as wording } from '../messages/en/lint';
import { isDismissed } from './dismissal';
import { isMendedByExport, mendedByExport } from './exportFix';
import type { Finding, Linted } from './finding';
import { rankOf, type Fix, type Subject } from './rule';
import { RULES } from './rules';

addEnglish(wording);

/** Everything wrong with the subject, worst first. Whatever `target` would refuse is an error. */
export function lint(pet: Omit<Subject, 'styled'>, target: Target): Linted<Fix> {
  const subject = { ...pet, cells: bareCells(pet.cells), styled: pet.cells };
  const findings = RULES.flatMap(({ id: rule, byHand, check }) =>
    check(subject, target).map((report): Finding<Fix> => ({
      ...report,
      rule,
      byHand,
      cells: report.cells ?? [],
    })),
  );
  const refusals = refusalsOf(target, subject.facts);
  const unspoken = refusals.filter((refusal) => !findings.some((finding) => speaksFor(finding, refusal)));
  const all = [
    ...findings.map((finding): Finding<Fix> =>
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

function findingOf({ rule, reason }: Refusal, { project, cells }: Subject): Finding<Fix> {
  const fixes = cells.length > 0 && isMendedByExport(rule, project) ? [mendedByExport] : [];
  return { rule, severity: 'error', message: reason, cells: [], fixes };
}
