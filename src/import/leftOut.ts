import { partition } from 'es-toolkit';
import { present } from '../helpers/lists';
import { msg, shortList, type Message } from '../messages';
import type { Entry } from './inputFile';

export const sealedNotes = (entries: readonly Entry[]): Message[] =>
  entries.flatMap(({ path, sealedAs }) =>
    sealedAs ? [msg('archive.sealed', { file: path, format: sealedAs })] : [],
  );

export function leftOutNotes(unused: readonly Entry[]): Message[] {
  const [clutter, others] = partition(unused, ({ kind }) => kind === 'clutter');
  const files = others.filter(({ sealedAs }) => !sealedAs).map(({ path }) => path);
  return present([
    ...sealedNotes(others),
    files.length > 0 && msg('note.leftOut', { files: shortList(files), count: files.length }),
    clutter.length > 0 && msg('note.clutter', { count: clutter.length }),
  ]);
}
