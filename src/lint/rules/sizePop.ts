import { msg } from '../../messages';
import { greatest } from '../../helpers/numbers';
import { reportFrames } from '../frameFaults';
import type { Rule } from '../rule';

export const sizePop: Rule = {
  id: 'size-pop',
  check: (subject) =>
    reportFrames(subject, 'size', (where, stances) =>
      msg('lint.sizePop', {
        ...where,
        percent: Math.round(100 * greatest(stances.map(({ swell }) => Math.abs(swell - 1)))),
      }),
    ),
};
