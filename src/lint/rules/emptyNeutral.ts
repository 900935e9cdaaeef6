import { copyCell } from '../../atlas/edits/cells';
import { NEUTRAL_CELL } from '../../atlas/grid';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { defineRule } from '../rule';
import { drawnRows, isEmptyCell } from '../subject';

export const emptyNeutral = defineRule({
  id: 'empty-neutral',
  byHand: msg('byHand.fill'),
  check: (subject, target) => {
    if (subject.project.layout === 1 || target.wantsNeutralClear || drawnRows(subject).length === 0)
      return [];
    if (!isEmptyCell(subject, NEUTRAL_CELL)) return [];
    const fix = { label: msg('fix.neutral'), safe: true, edit: copyCell(0, NEUTRAL_CELL) };
    const message = msg('lint.emptyNeutral');
    return [
      {
        severity: 'error',
        message,
        cells: [NEUTRAL_CELL],
        fixes: present([isEmptyCell(subject, 0) ? undefined : fix]),
      },
    ];
  },
});
