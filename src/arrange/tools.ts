import type { Compositor } from '../atlas/compositor';
import type { SourceStore } from '../atlas/sourceStore';
import type { ReadTools } from '../import/context';

/** What it takes to read a project's own pictures again. */
export interface RereadTools extends Pick<ReadTools, 'jobs'> {
  readonly sources: SourceStore;
  readonly compositor: Compositor;
}
