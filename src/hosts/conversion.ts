import type { Project } from '../atlas/project';
import type { Message } from '../messages';

export interface Converted {
  readonly project: Project;
  readonly losses: readonly Message[];
}

/** Returns null when the project needs no change. */
export type Conversion = (project: Project) => Converted | null;
