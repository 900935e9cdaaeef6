import { copyCell } from '../../atlas/edits/cells';
import { NEUTRAL_CELL } from '../../atlas/grid';
import { msg } from '../../messages';
import { defineRule } from '../rule';
import { drawnRows, isEmptyCell } from '../subject';

export const emptyNeutral = defineRule({
  id: 'empty-neutral',
  check: (subject) => {
    if (subject.project.layout === 1 || drawnRows(subject).length === 0) return [];
    if (!isEmptyCell(subject, NEUTRAL_CELL)) return [];
    const fix = { label: msg('fix.neutral'), safe: true, edit: copyCell(0, NEUTRAL_CELL) };
    const message = msg('lint.emptyNeutral');
    return [
      { severity: 'error', message, cells: [NEUTRAL_CELL], fix: isEmptyCell(subject, 0) ? undefined : fix },
    ];
  },
});
