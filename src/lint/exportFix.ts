import { isCellOf } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { isValidFps } from '../atlas/timing';
import type { RefusalRule } from '../hosts/target';
import { msg } from '../messages';
import type { Fix } from './rule';

/** For faults of the files rather than of the pet: writing the package again is the whole fix. */
export const mendedByExport: Fix = { label: msg('fix.export'), safe: true, edit: (project) => project };

/** Refusals that cannot apply to a package that Petsmith wrote. */
const ALWAYS_MENDED: readonly RefusalRule[] = [
  'manifest-missing',
  'manifest-syntax',
  'sprite-version',
  'sheet-path',
  'sheet-format',
  'frame-field',
  'package-layout',
  'extra-files',
];

/** A track that is sound as it was read was only written badly, such as with its numbers in quotes. */
export function isMendedByExport(rule: RefusalRule, { tracks, layout }: Project): boolean {
  const all = Object.values(tracks);
  if (rule === 'invalid-fps') return all.every(({ fps }) => fps === undefined || isValidFps(fps));
  if (rule === 'invalid-index')
    return all.every(({ frames }) => frames.length > 0 && frames.every((index) => isCellOf(layout, index)));
  return ALWAYS_MENDED.includes(rule);
}
