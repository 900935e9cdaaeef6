import type { Compositor } from '../atlas/compositor';
import type { Project } from '../atlas/project';
import type { Remote } from '../atlas/remote';
import type { Message } from '../messages';
import type { readPicture } from './readPicture';
import type { readSheet } from './readSheet';

export interface ImportContext {
  readonly jobs: Remote<{ readSheet: typeof readSheet; readPicture: typeof readPicture }>;
  /** Receives the imported files, and the art decoded from them. */
  readonly compositor: Compositor;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Imported {
  readonly project: Project;
  /** What was put right, made up or left out. */
  readonly notes: readonly Message[];
}
