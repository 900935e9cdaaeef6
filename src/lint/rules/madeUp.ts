import { uniq } from 'es-toolkit';
import { actionOfRow, rowName } from '../../atlas/actions';
import { rowOf } from '../../atlas/grid';
import { sheetFrames } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const madeUp = defineRule({
  id: 'made-up',
  check: ({ project }) => {
    const cells = sheetFrames(project).flatMap((frame, cell) => (frame?.madeUp ? [cell] : []));
    const rows = uniq(cells.map(rowOf));
    // The rows of looks have commas in their names, which would not read in a list.
    const names = present([
      ...rows.filter(actionOfRow).map(rowName),
      !rows.every(actionOfRow) && msg('row.looks'),
    ]);
    const message = msg('lint.madeUp', { rows: names, count: rows.length });
    return cells.length > 0 ? [{ severity: 'note', message, cells }] : [];
  },
});
