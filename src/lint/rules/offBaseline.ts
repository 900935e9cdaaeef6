import { greatest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { reportFrames } from '../frameFaults';
import { defineRule } from '../rule';

export const offBaseline = defineRule({
  id: 'off-baseline',
  byHand: msg('byHand.move'),
  check: (subject) =>
    reportFrames(subject, 'baseline', (where, stances) =>
      msg('lint.offBaseline', {
        ...where,
        pixels: Math.round(greatest(stances.map(({ feetDy }) => Math.abs(feetDy)))),
      }),
    ),
});
