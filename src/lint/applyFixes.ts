import type { Project } from '../atlas/project';
import type { Finding, Fix } from './rule';

/** One fix can uncover or settle another, but a chain this long would be a cycle. */
const MOST_FIXES = 60;

export interface Fixed {
  readonly project: Project;
  readonly mended: readonly (Finding & { fix: Fix })[];
}

/** Applies the fixes that `wanted` picks, linting again after each so that none works from stale cells. */
export async function applyFixes(
  project: Project,
  lintProject: (project: Project) => Promise<readonly Finding[]>,
  wanted: (finding: Finding & { fix: Fix }) => boolean,
): Promise<Fixed> {
  const mended: (Finding & { fix: Fix })[] = [];
  let current = project;
  while (mended.length < MOST_FIXES) {
    const before = current;
    const fixable = (await lintProject(before)).filter(
      (finding): finding is Finding & { fix: Fix } => !!finding.fix,
    );
    const next = fixable.find((finding) => wanted(finding) && finding.fix.edit(before) !== before);
    if (!next) break;
    current = next.fix.edit(before);
    mended.push(next);
  }
  return { project: current, mended };
}
