import { uniq } from 'es-toolkit';
import { isSpareCell, rowOfAction, sheetRowName } from '../../atlas/actions';
import { isCellOf, rowOf } from '../../atlas/grid';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';
import { actionTracks, drawnRows, frameNumbers, isEmptyCell } from '../subject';
import { dropStepsFix } from '../trackFix';

/** A track plays a spare cell that is empty. Empty standard cells belong to `empty-cell`. */
export const blankStep = defineRule({
  id: 'blank-step',
  check: (subject) =>
    actionTracks(subject.project).flatMap(([action, track]): Report[] => {
      const [row, { layout }] = [rowOfAction(action), subject.project];
      const cells = uniq(track.frames).filter(
        (cell) =>
          isCellOf(layout, cell) &&
          rowOf(cell) === row &&
          isSpareCell(layout, cell) &&
          isEmptyCell(subject, cell),
      );
      if (cells.length === 0 || drawnRows(subject).length === 0) return [];
      const message = msg('lint.blankStep', {
        row: sheetRowName(row),
        frames: frameNumbers(cells),
        count: cells.length,
      });
      return [{ severity: 'warning', message, cells, fixes: [dropStepsFix(action, cells)] }];
    }),
});
