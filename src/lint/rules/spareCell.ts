import { isSpareCell, rowName } from '../../atlas/actions';
import { isPlayedByTrack, moveToTray } from '../../atlas/edits/cells';
import { cellsInRow } from '../../atlas/grid';
import { msg } from '../../messages';
import { present } from '../../pixels/lists';
import type { Report, Rule } from '../rule';
import { drawnRows, frameNumbers } from '../subject';

export const spareCell: Rule = {
  id: 'spare-cell',
  check: (subject) =>
    drawnRows(subject).flatMap((row) => {
      const { project } = subject;
      const filled = cellsInRow(row).filter(
        (cell) => isSpareCell(project.layout, cell) && subject.cells[cell]?.filledPx,
      );
      const played = filled.filter((cell) => isPlayedByTrack(project, cell));
      const idle = filled.filter((cell) => !played.includes(cell));
      const slots = (cells: number[]) => ({
        row: rowName(row),
        frames: frameNumbers(cells),
        count: cells.length,
      });
      return present<Report>([
        idle.length > 0 && {
          severity: 'warning',
          message: msg('lint.spareCell', slots(idle)),
          cells: idle,
          fix: { label: msg('fix.toTray'), safe: true, edit: moveToTray(idle) },
        },
        played.length > 0 && {
          severity: 'warning',
          message: msg('lint.sparePlayed', slots(played)),
          cells: played,
        },
      ]);
    }),
};
