import { inOrder } from '../../atlas/project';
import { setFillsCell } from '../../atlas/style/edits';
import { makeRoom } from '../../atlas/style/room';
import { msg } from '../../messages';
import { fillOf, growthBetween } from '../room';
import { rowNamed } from '../rows';
import { defineRule } from '../rule';

const LEAST_FILL = 0.6;
/** Less is not worth resampling for. */
const LEAST_GROWTH = 1.2;

export const smallInCell = defineRule({
  id: 'small-in-cell',
  byHand: msg('byHand.scale'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    const [{ project, cells }, fill] = [subject, fillOf(subject.styled)];
    if (!idle || fill >= LEAST_FILL) return [];
    const edit = inOrder(setFillsCell(true), makeRoom(cells));
    const scale = growthBetween(project, edit(project));
    if (scale < LEAST_GROWTH) return [];
    const label = msg('fix.fillCell', { percent: Math.round(100 * (scale - 1)) });
    return [
      {
        severity: 'note',
        message: msg('lint.smallInCell', { percent: Math.round(100 * fill) }),
        cells: idle.indices,
        fixes: [{ label, safe: false, edit }],
      },
    ];
  },
});
