import { actionOfRow, rowName, rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { fillRow, holdAcross, holdNearestLook, setLayout } from '../../atlas/edits/cells';
import { flipped } from '../../atlas/edits/placement';
import { LOOK_CELLS } from '../../atlas/grid';
import { msg } from '../../messages';
import { present } from '../../pixels/lists';
import type { Fix, Report, Rule, Subject } from '../rule';
import { drawnRows, frameNumbers, isEmptyCell } from '../subject';

const OPPOSITES: Partial<Record<Action, Action>> = {
  'running-left': 'running-right',
  'running-right': 'running-left',
};

export const emptyCell: Rule = {
  id: 'empty-cell',
  check: (subject) =>
    present([
      ...present(drawnRows(subject).map(actionOfRow)).map((action) => checkAction(subject, action)),
      drawnRows(subject).length > 0 && subject.project.layout === 2 && checkLooks(subject),
    ]),
};

function checkAction(subject: Subject, action: Action): Report | null {
  const row = rowOfAction(action);
  const cycle = standardCells(row);
  const cells = cycle.filter((cell) => isEmptyCell(subject, cell));
  if (cells.length === 0) return null;
  if (cells.length === cycle.length) {
    return {
      severity: 'error',
      message: msg('lint.emptyRow', { row: rowName(row) }),
      cells,
      fix: borrow(subject, action),
    };
  }

  const track = subject.project.tracks[action];
  const skipped = track !== undefined && !cells.some((cell) => track.frames.includes(cell));
  const slots = { row: rowName(row), frames: frameNumbers(cells), count: cells.length };
  return {
    severity: skipped ? 'warning' : 'error',
    message: msg(skipped ? 'lint.emptySkipped' : 'lint.emptyCell', slots),
    cells,
    fix: { label: msg('fix.hold'), safe: true, edit: holdAcross(cycle, cells) },
  };
}

/** A whole row is missing: mirror the opposite run, or stand in with the first action that has art. */
function borrow(subject: Subject, action: Action): Fix | undefined {
  const drawnCells = (row: number): number[] =>
    standardCells(row).filter((cell) => !isEmptyCell(subject, cell));
  const opposite = OPPOSITES[action];
  const mirrors = opposite !== undefined && drawnCells(rowOfAction(opposite)).length > 0;
  const from = mirrors ? rowOfAction(opposite) : drawnRows(subject).find((row) => drawnCells(row).length > 0);
  if (from === undefined) return undefined;
  const frames = present(drawnCells(from).map((cell) => subject.project.cells[cell]));
  return {
    label: msg(mirrors ? 'fix.mirrorRow' : 'fix.borrowRow', { row: rowName(from) }),
    safe: false,
    edit: fillRow(rowOfAction(action), mirrors ? frames.map(flipped) : frames),
  };
}

function checkLooks(subject: Subject): Report | null {
  const cells = LOOK_CELLS.filter((cell) => isEmptyCell(subject, cell));
  if (cells.length === 0) return null;
  if (cells.length < LOOK_CELLS.length) {
    const fix = { label: msg('fix.nearestLook'), safe: true, edit: holdNearestLook(cells) };
    return { severity: 'error', message: msg('lint.emptyLooks', { count: cells.length }), cells, fix };
  }
  const fix = { label: msg('fix.toV1'), safe: false, edit: setLayout(1) };
  return { severity: 'error', message: msg('lint.noLooks'), cells, fix };
}
