import pLimit from 'p-limit';
import type { Project } from '../atlas/project';
import type { Target } from '../hosts/target';
import type { Finding, Judge, RuleId } from '../lint/finding';
import { prove } from '../lint/prove';
import type { Fix } from '../lint/rule';
import { msg } from '../messages';
import type { Context } from './engine';
import type { Package } from './package';

/** A finding as it is reported: with what kind of fix it has, but not the fix, which would keep its pet in memory. */
export interface FindingSummary extends Pick<Finding, 'severity' | 'message' | 'cells'> {
  readonly rule: RuleId | 'unreadable';
  readonly fix: 'safe' | 'review' | null;
}

/** `findings` are of `project`, or of the files that it was read from. */
export async function summariesOf(
  findings: readonly Finding<Fix>[],
  project: Project,
  target: Target,
  context: Context,
): Promise<FindingSummary[]> {
  if (findings.length === 0) return [];
  const judge = await judgeHere(target, context);
  const before = await judge(project);

  return pLimit(1).map(findings, async (finding): Promise<FindingSummary> => {
    const { rule, severity, message, cells } = finding;
    const { fix, advice } = await prove(finding, before, judge);
    return {
      rule,
      severity,
      message: advice ? msg('advice.after', { message, advice }) : message,
      cells,
      fix: fix ? (fix.safe ? 'safe' : 'review') : null,
    };
  });
}

export async function summariesOfPackage(
  { project, target, sheet }: Package,
  context: Context,
  isWanted: (finding: Finding) => boolean = () => true,
): Promise<FindingSummary[]> {
  const { findings } = await (await judgeHere(target, context, sheet.length))(project);
  return summariesOf(findings.filter(isWanted), project, target, context);
}

/** These findings need not be a package's, so their fixes are proved on this thread. */
async function judgeHere(target: Target, context: Context, sheetByteLength?: number): Promise<Judge> {
  const [{ judgeFor }, { fixTools }] = await Promise.all([import('./checker'), import('./fixTools')]);
  return judgeFor(target, context.compositor, fixTools(context), sheetByteLength);
}
