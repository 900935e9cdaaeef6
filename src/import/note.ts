import type { Details } from '../atlas/project';
import type { Message } from '../messages';

/** Something that an import put right, made up or left out. */
export interface Note extends Message {
  /** The details that it tells of. It is moot once the artist gives one of them. */
  readonly about?: readonly (keyof Details)[];
}
