import { uniq, uniqBy } from 'es-toolkit';
import { actionOfRow, playedRowName } from '../../atlas/actions';
import { rowOf } from '../../atlas/grid';
import { sheetFrames } from '../../atlas/project';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const madeUp = defineRule({
  id: 'made-up',
  check: ({ project }) => {
    const cells = sheetFrames(project).flatMap((frame, cell) => (frame?.madeUp ? [cell] : []));
    const rows = uniq(cells.map(rowOf));
    const names = uniqBy(rows, actionOfRow).map(playedRowName);
    const message = msg('lint.madeUp', { rows: names, count: rows.length });
    return cells.length > 0 ? [{ severity: 'note', message, cells }] : [];
  },
});
