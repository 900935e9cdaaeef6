import { msg, Problem, shortList } from '../messages';
import type { Entry } from './inputFile';
import { sealedNotes } from './leftOut';

/** Says why entries with no picture or manifest among them cannot be opened. */
export function nothingUsable(entries: readonly Entry[]): Problem {
  const files = entries.filter((entry) => entry.kind !== 'clutter');
  if (files.length === 0) return new Problem(msg('import.nothing'));
  const [sealed] = sealedNotes(files);
  if (sealed) return new Problem(sealed);
  if (files.length === 1 && files[0].blob.size === 0)
    return new Problem(msg('file.empty', { file: files[0].path }));
  if (files.length === 1 && files[0].kind === 'json')
    return new Problem(msg('import.foreignJson', { file: files[0].path }));
  return new Problem(
    msg('import.unknown', { files: shortList(files.map(({ path }) => path)), count: files.length }),
  );
}
