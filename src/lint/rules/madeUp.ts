import { isEqual, uniq, uniqWith } from 'es-toolkit';
import { rowOf } from '../../atlas/grid';
import { shownFrames } from '../../atlas/project';
import { playedRowName } from '../../atlas/rows';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const madeUp = defineRule({
  id: 'made-up',
  check: ({ project }) => {
    const cells = shownFrames(project).flatMap((frame, cell) => (frame?.madeUp ? [cell] : []));
    const rows = uniq(cells.map(rowOf));
    const names = uniqWith(
      rows.map((row) => playedRowName(project, row)),
      isEqual,
    );
    const message = msg('lint.madeUp', { rows: names, count: rows.length });
    return cells.length > 0 ? [{ severity: 'note', message, cells }] : [];
  },
});
