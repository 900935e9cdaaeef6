// Check: what is wrong with a project, and what each target would make of it.
import type { Project } from '../atlas/project';
import { outputFacts } from '../export/petPackage';
import { convertFor, type Converted, type Target } from '../hosts/target';
import { applyFixes, type Fixable, type Fixed } from '../lint/applyFixes';
import { isError, type Finding } from '../lint/finding';
import { lint } from '../lint/lint';
import type { Context } from './engine';

/** A project as it would be made for a target. */
export interface Outlook extends Converted {
  readonly target: Target;
  readonly findings: readonly Finding[];
}

/** Judges the package that the project would make, so a fault that export mends is not found. Size is judged only if given. */
export async function checkProject(
  project: Project,
  target: Target,
  { compositor }: Pick<Context, 'compositor'>,
  sheetByteLength?: number,
): Promise<Finding[]> {
  const cells = await compositor.renderSheet(project);
  return lint({ project, cells, facts: outputFacts(project, target, sheetByteLength) }, target);
}

export async function outlookFor(
  project: Project,
  target: Target,
  context: Context,
  sheetByteLength?: number,
): Promise<Outlook> {
  const converted = convertFor(target, project);
  return {
    ...converted,
    target,
    findings: await checkProject(converted.project, target, context, sheetByteLength),
  };
}

/** The one verdict: Download saves without asking, `build` exits 0, and `check` says convertible. */
export const isShippable = ({ findings }: Pick<Outlook, 'findings'>): boolean => !findings.some(isError);

/** Applies the fixes that `wanted` picks. */
export function fixProject(
  project: Project,
  target: Target,
  wanted: (finding: Fixable) => boolean,
  context: Context,
): Promise<Fixed> {
  return applyFixes(project, (draft) => checkProject(draft, target, context), wanted);
}
