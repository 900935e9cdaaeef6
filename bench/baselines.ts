import { join } from 'node:path';
import { sample } from '../test/support/samples';
import { programMs } from './figure';

/** The real v2 pet that baselines are measured on. */
export const BASELINE_PET = sample('pets/bella');
export const BASELINE_SHEET = join(BASELINE_PET, 'spritesheet.webp');

export const dwebpMs = (sheet = BASELINE_SHEET): Promise<number> =>
  programMs('dwebp', sheet, '-pam', '-o', '/dev/null');

export const cwebpMs = (sheet = BASELINE_SHEET): Promise<number> =>
  programMs('cwebp', '-lossless', '-exact', '-m', '4', '-q', '25', sheet, '-o', '/dev/null');
