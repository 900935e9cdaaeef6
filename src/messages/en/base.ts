import { common } from './common';
import { hosts } from './hosts';
import { importing } from './importing';
import { sharing } from './sharing';

/** The wording that every page needs. The viewer loads no more than this. */
export const base = { ...common, ...importing, ...hosts, ...sharing };
