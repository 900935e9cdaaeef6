import { range } from 'es-toolkit';
import { sheetRowName } from '../../atlas/actions';
import { rowOf, ROWS } from '../../atlas/grid';
import { blockOf, givenValue, objectAt, type StateField } from '../../hosts/animationBlock/block';
import { setStateField } from '../../hosts/animationBlock/edits';
import { blockCycle } from '../../hosts/animationBlock/play';
import { playedPet } from '../../hosts/player';
import { msg } from '../../messages';
import { defineRule, type Fix, type Report } from '../rule';
import { isEmptyCell } from '../subject';

export const stateRow = defineRule({
  id: 'state-row',
  check: (subject) => {
    const { project, cells } = subject;
    const block = blockOf(project.otherFields);
    return Object.keys(objectAt(block, 'states')).flatMap((state): Report[] => {
      const row = givenValue(block, state, 'row');
      const reset = (field: StateField): Fix => ({
        label: msg('fix.usualValue'),
        safe: false,
        edit: setStateField(state, field, undefined),
      });
      // The mod assumes nine rows, whatever the pet's version.
      if (row !== undefined && !range(ROWS[1]).includes(row)) {
        return [
          {
            severity: 'warning',
            message: msg('lint.stateRow', { state, row, last: ROWS[1] - 1 }),
            fixes: [reset('row')],
          },
        ];
      }
      const played = blockCycle(state, playedPet(project, cells)).map(({ cell }) => cell);
      const empty = cells.length > 0 ? played.filter((cell) => isEmptyCell(subject, cell)) : [];
      if (empty.length === 0) return [];
      const slots = { state, row: sheetRowName(rowOf(empty[0])) };
      if (empty.length === played.length)
        return [{ severity: 'warning', message: msg('lint.stateEmptyRow', slots), cells: empty }];
      return [
        {
          severity: 'warning',
          message: msg('lint.stateEmptyCells', slots),
          cells: empty,
          fixes: [reset('count')],
        },
      ];
    });
  },
});
