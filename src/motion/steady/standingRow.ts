import { actionOfRow, rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { isExtraCell, NEUTRAL_CELL, rowOf } from '../../atlas/grid';
import type { RenderedCells } from '../../atlas/renderedCell';
import { shapeOfCell, type Shape } from '../../cutout/shape';
import { present } from '../../helpers/lists';
import type { PoseRow } from './poses';

export const STANDING_ACTIONS: readonly Action[] = ['idle', 'waiting', 'review', 'waving', 'running'];

export function rowOfCells(cells: readonly number[], shapeAt: (cell: number) => Shape | null): PoseRow {
  const poses = present(cells.map(shapeAt)).map((shape) => ({ shape, line: 'cells' }));
  return {
    action: cells[0] === NEUTRAL_CELL ? undefined : actionOfRow(rowOf(cells[0])),
    isExtra: isExtraCell(cells[0]),
    poses,
    playedCount: poses.length,
    drawnWith: 'cells',
  };
}

/** The row that shows how large the pet is: idle, or failing that another in which it stands. */
export function standingRow(rendered: RenderedCells): PoseRow | undefined {
  const rows = STANDING_ACTIONS.map((action) =>
    rowOfCells(standardCells(rowOfAction(action)), (cell) => shapeOfCell(rendered[cell])),
  );
  return rows.find((row) => row.playedCount > 0);
}
