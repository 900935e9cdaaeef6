import { uniq } from 'es-toolkit';
import { rowName } from '../../atlas/actions';
import { rowOf } from '../../atlas/grid';
import { sheetFrames } from '../../atlas/project';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const madeUp = defineRule({
  id: 'made-up',
  check: ({ project }) => {
    const cells = sheetFrames(project).flatMap((frame, cell) => (frame?.madeUp ? [cell] : []));
    const rows = uniq(cells.map(rowOf)).map(rowName);
    return cells.length > 0
      ? [{ severity: 'note', message: msg('lint.madeUp', { rows, count: rows.length }), cells }]
      : [];
  },
});
