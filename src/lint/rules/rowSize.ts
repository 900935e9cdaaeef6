import { median } from 'es-toolkit';
import { rowName } from '../../atlas/actions';
import { shapeOfCell, sizeOf } from '../../cutout/shape';
import { msg } from '../../messages';
import { rowOfCells, steadyCells } from '../../motion/steady/makeSteady';
import type { PoseRow } from '../../motion/steady/poses';
import { scaleToIdle } from '../../motion/steady/rowScale';
import { bodyMarks, rowNamed, rowsToSteady, type DrawnRow } from '../rows';
import { defineRule, type Report, type Subject } from '../rule';

const LEAST_RATIO = 1.12;

const posesIn = ({ indices }: DrawnRow, { cells }: Subject): PoseRow => ({
  ...rowOfCells(indices, (cell) => shapeOfCell(cells[cell])),
  drawnWith: undefined,
});

/** How large the row is drawn beside idle, if that is far enough out to be seen. */
export function oddSizeOf(row: DrawnRow, idle: DrawnRow, subject: Subject): number | null {
  if (row === idle || row.action === 'failed') return null;
  const byArea = median(row.shapes.map(sizeOf)) / median(idle.shapes.map(sizeOf));
  const isOut = (ratio: number): boolean => Math.max(ratio, 1 / ratio) >= LEAST_RATIO;
  if (!isOut(byArea)) return null;
  // A prop changes the area too, so the row's most idle-like pose must agree.
  const ratio = 1 / scaleToIdle(posesIn(row, subject), posesIn(idle, subject));
  return isOut(ratio) ? ratio : null;
}

export const rowSize = defineRule({
  id: 'row-size',
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    return rowsToSteady(subject).flatMap((row): Report[] => {
      const ratio = idle && oddSizeOf(row, idle, subject);
      if (!ratio) return [];
      const message = msg(ratio > 1 ? 'lint.rowLarger' : 'lint.rowSmaller', {
        row: rowName(row.row),
        percent: Math.round(100 * Math.abs(ratio - 1)),
      });
      const fix = { label: msg('fix.matchIdle'), safe: false, edit: steadyCells(row.indices, subject.cells) };
      return [
        { severity: 'warning', message, cells: row.indices, marks: bodyMarks(subject, row.indices), fix },
      ];
    });
  },
});
