import type { Project } from '../atlas/project';
import type { Finding } from './finding';
import type { Fix } from './rule';

/** One fix can uncover or settle another, but a chain this long would be a cycle. */
const MOST_FIXES = 60;

export type Fixable = Finding & { readonly fix: Fix };

export interface Fixed {
  readonly project: Project;
  readonly mended: readonly Fixable[];
}

/** Applies the fixes that `wanted` picks, linting again after each so that none works from stale cells. */
export async function applyFixes(
  project: Project,
  lintProject: (project: Project) => Promise<readonly Finding[]>,
  wanted: (finding: Fixable) => boolean,
): Promise<Fixed> {
  const mended: Fixable[] = [];
  let current = project;
  while (mended.length < MOST_FIXES) {
    const before = current;
    const fixable = (await lintProject(before)).filter((finding): finding is Fixable => !!finding.fix);
    const next = fixable.find((finding) => wanted(finding) && finding.fix.edit(before) !== before);
    if (!next) break;
    current = next.fix.edit(before);
    mended.push(next);
  }
  return { project: current, mended };
}
