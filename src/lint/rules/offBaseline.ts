import { msg } from '../../messages';
import { greatest } from '../../helpers/numbers';
import { reportFrames } from '../frameFaults';
import type { Rule } from '../rule';

export const offBaseline: Rule = {
  id: 'off-baseline',
  check: (subject) =>
    reportFrames(subject, 'baseline', (where, stances) =>
      msg('lint.offBaseline', {
        ...where,
        pixels: Math.round(greatest(stances.map(({ feetDy }) => Math.abs(feetDy)))),
      }),
    ),
};
