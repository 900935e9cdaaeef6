import { ZodError } from 'zod';
import { isJsonObject } from '../helpers/json';
import { msg, Problem } from '../messages';
import { withRoomForExtras } from './edits/extras';
import { outfitOf } from './outfits/wear';
import { framesOf, type Project } from './project';
import { PROJECT_VERSION, projectSchema } from './projectSchema';
import { pictureOf } from './takes';

export function versionOf(stored: unknown): number {
  const version = isJsonObject(stored) ? stored.version : undefined;
  if (typeof version !== 'number' || version < 1) throw damagedAt(['version']);
  if (version > PROJECT_VERSION) throw new Problem(msg('project.newer'));
  return version;
}

export const needsMigrating = (stored: unknown): boolean => versionOf(stored) < PROJECT_VERSION;

/** Reads a project of today's version. */
export function parseProject(stored: unknown): Project {
  versionOf(stored);
  const project = namingDamage(() => projectSchema.parse(stored));
  if (framesOf(project).some((frame) => !pictureOf(project, frame))) throw damagedAt(['takes']);
  if (withRoomForExtras(project) !== project) throw damagedAt(['extras']);
  if (project.worn !== undefined && !outfitOf(project, project.worn)) throw damagedAt(['worn']);
  return project;
}

/** Puts a schema's refusal in plain words. */
export function namingDamage<Parsed>(parse: () => Parsed): Parsed {
  try {
    return parse();
  } catch (error) {
    throw error instanceof ZodError ? damagedAt(error.issues[0].path) : error;
  }
}

const damagedAt = (path: readonly PropertyKey[]): Problem =>
  new Problem(msg('project.damaged', { field: path.join('.') }));
