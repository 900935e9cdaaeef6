import { msg } from '../messages';
import type { Fix } from './rule';

/** For faults of the files rather than of the pet: writing the package again is the whole fix. */
export const mendedByExport: Fix = { label: msg('fix.export'), safe: true, edit: (project) => project };
