import { greatest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { reportFrames } from '../frameFaults';
import { defineRule } from '../rule';

export const sizePop = defineRule({
  id: 'size-pop',
  byHand: msg('byHand.scale'),
  check: (subject) =>
    reportFrames(subject, 'size', (where, stances) =>
      msg('lint.sizePop', {
        ...where,
        percent: Math.round(100 * greatest(stances.map(({ swell }) => Math.abs(swell - 1)))),
      }),
    ),
});
