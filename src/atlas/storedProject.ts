import { ZodError } from 'zod';
import { isJsonObject } from '../helpers/json';
import { msg, Problem } from '../messages';
import { fromVersion1 } from './migrations/fromVersion1';
import { fromVersion2 } from './migrations/fromVersion2';
import { framesOf, type Project } from './project';
import { PROJECT_VERSION, projectSchema } from './projectSchema';
import { pictureOf } from './takes';

/** The first turns version 1 into version 2, and so on. */
const MIGRATIONS: readonly ((stored: unknown) => unknown)[] = [fromVersion1, fromVersion2];

/** Reads a project that any release has stored. */
export function parseProject(stored: unknown): Project {
  const version = isJsonObject(stored) ? stored.version : undefined;
  if (typeof version !== 'number' || version < 1) throw damagedAt(['version']);
  if (version > PROJECT_VERSION) throw new Problem(msg('project.newer'));
  try {
    const migrated = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), stored);
    const project = projectSchema.parse(migrated);
    if (framesOf(project).some((frame) => !pictureOf(project, frame))) throw damagedAt(['takes']);
    return project;
  } catch (error) {
    throw error instanceof ZodError ? damagedAt(error.issues[0].path) : error;
  }
}

const damagedAt = (path: readonly PropertyKey[]): Problem =>
  new Problem(msg('project.damaged', { field: path.join('.') }));
