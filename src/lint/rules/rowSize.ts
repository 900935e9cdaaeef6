import { median } from 'es-toolkit';
import { isLookRow } from '../../atlas/actions';
import { changeFrames } from '../../atlas/edits/placement';
import { isExtraRow } from '../../atlas/grid';
import type { Edit } from '../../atlas/project';
import { sizeOf } from '../../cutout/shape';
import { factorOff, greatest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { rowSizeFrom } from '../../motion/stance';
import { refitted } from '../../motion/steady/refit';
import { placing } from '../artFixes';
import { bodyMarks, feetOf, isGrounded, rowNamed, rowsToSteady, type DrawnRow } from '../rows';
import { defineRule, type Report } from '../rule';
import { oddShapeOf } from './rowShape';

const LEAST_RATIO = 1.12;
/** A row whose area is nearer to idle's than this is not looked into. */
const LEAST_BY_AREA = 1.06;

const isOut = (ratio: number, least: number): boolean => factorOff(ratio) >= least;

const hasOddArea = (row: DrawnRow, idle: DrawnRow): boolean =>
  isOut(median(row.shapes.map(sizeOf)) / median(idle.shapes.map(sizeOf)), LEAST_BY_AREA);

/** How large the row is drawn beside idle, if that is far enough out to be seen. */
export function oddSizeOf(row: DrawnRow, idle: DrawnRow): number | null {
  if (!hasOddArea(row, idle)) return null;
  const { scale, isSure } = rowSizeFrom(idle.cells, row.cells);
  // A slump or a sleep is like nothing in idle, and covers less by right.
  return isOut(scale, LEAST_RATIO) && (isSure || !(row.action === 'failed' || isExtraRow(row.row)))
    ? scale
    : null;
}

/** At idle's size, in its place, and on its ground. */
function matchIdle(row: DrawnRow, idle: DrawnRow, ratio: number): Edit {
  const [centreX, idleX] = [row, idle].map(({ shapes }) => median(shapes.map((shape) => shape.centreX)));
  const feet = row.shapes.map(feetOf);
  const groundY = isGrounded(row) || isLookRow(row.row) ? median(feet) : greatest(feet);
  const fit = {
    scale: 1 / ratio,
    x: idleX - centreX / ratio,
    y: median(idle.shapes.map(feetOf)) - groundY / ratio,
  };
  return changeFrames(row.indices, (frame) => refitted(frame, fit));
}

export const rowSize = defineRule({
  id: 'row-size',
  byHand: msg('byHand.scale'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    return rowsToSteady(subject).flatMap((row): Report[] => {
      const ratio = idle && !oddShapeOf(subject, row, idle) && oddSizeOf(row, idle);
      if (!ratio) return [];
      const message = msg(ratio > 1 ? 'lint.rowLarger' : 'lint.rowSmaller', {
        row: row.name,
        percent: Math.round(100 * Math.abs(ratio - 1)),
      });
      const fixes = [
        { ...placing(msg('fix.matchIdle'), matchIdle(row, idle, ratio), 'scales'), mendsSize: true },
      ];
      return [
        { severity: 'warning', message, cells: row.indices, marks: bodyMarks(subject, row.indices), fixes },
      ];
    });
  },
});
