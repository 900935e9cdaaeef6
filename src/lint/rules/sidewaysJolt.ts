import { greatest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { reportFrames } from '../frameFaults';
import { defineRule } from '../rule';

export const sidewaysJolt = defineRule({
  id: 'sideways-jolt',
  byHand: msg('byHand.move'),
  check: (subject) =>
    reportFrames(subject, 'sideways', (where, stances) =>
      msg('lint.jolt', {
        ...where,
        pixels: Math.round(greatest(stances.map(({ dx }) => Math.abs(dx)))),
      }),
    ),
});
