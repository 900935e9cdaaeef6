import { uniq } from 'es-toolkit';
import { rowOfAction, sheetRowName } from '../../atlas/actions';
import { isCellOf, rowOf } from '../../atlas/grid';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';
import { actionTracks } from '../subject';
import { dropStepsFix } from '../trackFix';

export const frameOutsideRow = defineRule({
  id: 'frame-outside-row',
  check: ({ project }) =>
    actionTracks(project).flatMap(([action, track]): Report[] => {
      const row = rowOfAction(action);
      const cells = uniq(track.frames).filter(
        (cell) => isCellOf(project.layout, cell) && rowOf(cell) !== row,
      );
      if (cells.length === 0) return [];
      const message = msg('lint.outsideRow', { row: sheetRowName(row), indices: cells, count: cells.length });
      return [{ severity: 'error', message, cells, fixes: [dropStepsFix(action, cells)] }];
    }),
});
