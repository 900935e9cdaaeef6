import { msg, shortList, type Message } from '../messages';
import { present } from '../helpers/lists';
import type { Entry } from './inputFile';

export function leftOutNotes(unused: readonly Entry[]): Message[] {
  const files = unused.filter((entry) => entry.kind !== 'clutter').map(({ path }) => path);
  return present([
    files.length > 0 && msg('note.leftOut', { files: shortList(files), count: files.length }),
    files.length < unused.length && msg('note.clutter', { count: unused.length - files.length }),
  ]);
}
