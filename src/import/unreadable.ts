import { msg, Problem, type Message } from '../messages';
import type { InputFile } from './file';
import type { Note } from './note';

/** A file that could not be read. It is left out, and does not stop the others. */
export interface Unreadable {
  readonly path: string;
  readonly cause: Message;
}

export const noteOnUnreadable = ({ cause }: Pick<Unreadable, 'cause'>): Note =>
  msg('note.unreadable', { cause });

/** Reads each file by itself. Only when none can be read is the first one's Problem thrown. */
export async function readEach<File extends InputFile, Read>(
  files: readonly File[],
  read: (file: File, at: number) => Promise<Read>,
): Promise<{ read: Read[]; unreadable: Unreadable[] }> {
  const outcomes = await Promise.all(
    files.map((file, at) =>
      read(file, at).catch((error: unknown) =>
        error instanceof Problem ? error : Promise.reject(error as Error),
      ),
    ),
  );
  const unreadable = outcomes.flatMap((outcome, at) =>
    outcome instanceof Problem ? [{ path: files[at].path, cause: outcome.detail }] : [],
  );
  if (files.length > 0 && unreadable.length === files.length) throw new Problem(unreadable[0].cause);
  return {
    read: outcomes.filter((outcome): outcome is Awaited<Read> => !(outcome instanceof Problem)),
    unreadable,
  };
}
