// A finding is dismissed cell by cell, so that it stays away until it turns up somewhere new, or in new art.
import { uniq } from 'es-toolkit';
import { markOfArt } from '../atlas/artMarks';
import type { Edit, Project } from '../atlas/project';
import type { Finding } from './finding';

function keysOf(project: Project, { rule, cells, message }: Finding): string[] {
  return cells.length > 0
    ? cells.map((cell) => `${rule} ${cell} ${markOfArt(project, [cell])}`)
    : [`${rule} ${JSON.stringify(message)}`];
}

/** An error cannot be waved away. */
export function isDismissed(project: Project, finding: Finding): boolean {
  const { dismissed } = project;
  return (
    !!dismissed &&
    finding.severity !== 'error' &&
    keysOf(project, finding).every((key) => dismissed.includes(key))
  );
}

export function dismiss(finding: Finding): Edit {
  return (project) => ({
    ...project,
    dismissed: uniq([...(project.dismissed ?? []), ...keysOf(project, finding)]),
  });
}

export const undismissAll: Edit = ({ dismissed, ...project }) => project;
