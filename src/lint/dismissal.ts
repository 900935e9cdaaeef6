// A finding is dismissed cell by cell, so that it stays away until it turns up somewhere new.
import { uniq } from 'es-toolkit';
import type { Edit, Project } from '../atlas/project';
import type { Finding } from './finding';

function keysOf({ rule, cells, message }: Finding): string[] {
  return cells.length > 0 ? cells.map((cell) => `${rule} ${cell}`) : [`${rule} ${JSON.stringify(message)}`];
}

/** An error cannot be waved away. */
export function isDismissed({ dismissed = [] }: Project, finding: Finding): boolean {
  return finding.severity !== 'error' && keysOf(finding).every((key) => dismissed.includes(key));
}

export function dismiss(finding: Finding): Edit {
  return (project) => ({ ...project, dismissed: uniq([...(project.dismissed ?? []), ...keysOf(finding)]) });
}

export const undismissAll: Edit = ({ dismissed, ...project }) => project;
