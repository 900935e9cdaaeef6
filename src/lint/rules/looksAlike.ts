import { range } from 'es-toolkit';
import { LOOK_CELLS } from '../../atlas/grid';
import { msg, shortList } from '../../messages';
import { defineRule } from '../rule';
import { looksTheSame } from '../thumbnail';
import { lookPair } from './lookJump';

export const looksAlike = defineRule({
  id: 'looks-alike',
  byHand: msg('byHand.redraw'),
  check: ({ cells }) => {
    const half = LOOK_CELLS.length / 2;
    const pairs = range(half)
      .map((at) => [LOOK_CELLS[at], LOOK_CELLS[at + half]])
      .filter((pair) => {
        const [one, other] = pair.map((cell) => cells[cell]);
        return one?.box && other?.box && looksTheSame(one, other);
      });
    return pairs.length > 0
      ? [
          {
            severity: 'warning',
            message: msg('lint.looksAlike', { pairs: shortList(pairs.map(lookPair)) }),
            cells: pairs.flat(),
          },
        ]
      : [];
  },
});
