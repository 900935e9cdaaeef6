import type { Compositor } from '../atlas/compositor';
import type { Project } from '../atlas/project';
import type { Target } from '../hosts/target';
import { lint } from '../lint/lint';
import type { Finding } from '../lint/rule';
import { outputFacts } from './petPackage';

/** Judges the package that the project would make, so a fault that export mends is not found. */
export async function lintOutput(
  project: Project,
  target: Target,
  compositor: Compositor,
  sheetByteLength?: number,
): Promise<Finding[]> {
  const cells = await compositor.renderSheet(project);
  return lint({ project, cells, facts: outputFacts(project, target, sheetByteLength) }, target);
}
