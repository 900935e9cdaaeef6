import { msg } from '../../messages';
import { greatest } from '../../helpers/numbers';
import { reportFrames } from '../frameFaults';
import type { Rule } from '../rule';

export const sidewaysJolt: Rule = {
  id: 'sideways-jolt',
  check: (subject) =>
    reportFrames(subject, 'sideways', (where, stances) =>
      msg('lint.jolt', {
        ...where,
        pixels: Math.round(greatest(stances.map(({ bodyDx }) => Math.abs(bodyDx)))),
      }),
    ),
};
