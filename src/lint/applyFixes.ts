import { minBy, uniq } from 'es-toolkit';
import type { Project } from '../atlas/project';
import { REFUSAL_RULES } from '../hosts/target';
import { msg, Problem } from '../messages';
import { identityOf, type Finding, type Judge, type Judged, type Proposed } from './finding';
import { prove } from './prove';
import type { Fix } from './rule';
import { RULES } from './rules';
import { isAfforded, isWanted, type Wanted } from './wanted';

/** A finding, with the fix that was proved and applied. */
export type Mended = Finding & { readonly fix: Proposed };

export interface Fixed<Mend extends Proposed = Proposed> extends Judged<Mend> {
  readonly mended: readonly Mended[];
  /** Fixes that work, and were left for what they cost. */
  readonly spared: readonly Mended[];
}

const turnOf = ({ rule }: Finding): number => RULES.findIndex(({ id }) => id === rule);

/**
 * Proves and applies the wanted fixes, in the order of the rules, until none is left that works.
 * Each leaves fewer findings or fewer errors than there were, so this ends.
 */
export async function applyFixes(project: Project, judge: Judge, wanted: Wanted): Promise<Fixed<Fix>> {
  const mended: Mended[] = [];
  let spared: Mended[] = [];
  let judged = await judge(project);
  // What could not be mended is tried again only once the rest has been.
  for (let countBefore = -1; countBefore < mended.length;) {
    [countBefore, spared] = [mended.length, []];
    const tried = new Set<string>();
    const isDue = (finding: Finding): boolean =>
      !tried.has(identityOf(finding)) && !!finding.fixes?.some((fix) => isWanted(wanted, finding, fix));
    for (let finding; (finding = minBy(judged.findings.filter(isDue), turnOf));) {
      tried.add(identityOf(finding));
      const { fix } = await prove(finding, judged, judge);
      if (!fix || !isWanted(wanted, finding, fix)) continue;
      const isApplied = isAfforded(wanted, finding, fix);
      (isApplied ? mended : spared).push({ ...finding, fix });
      if (isApplied) judged = await judge(fix.edit(judged.project));
    }
  }
  return { ...judged, mended, spared };
}

export function checkRuleNames(rules: readonly string[]): void {
  const known: string[] = ['all', ...RULES.map(({ id }) => id), ...REFUSAL_RULES];
  const unknown = rules.find((rule) => !known.includes(rule));
  if (unknown !== undefined)
    throw new Problem(msg('cli.unknownRule', { rule: unknown, choices: uniq(known).join(', ') }));
}
