import {
  actionOfRow,
  OPPOSITE_RUN,
  rowOfAction,
  sheetRowName,
  SIDE_RUNS,
  standardCells,
  type Action,
} from '../../atlas/actions';
import { copyCells, holdAcross, holdNearestLook, moveToTray, setLayout } from '../../atlas/edits/cells';
import { mirrorRun } from '../../atlas/edits/mirror';
import { LOOK_CELLS, NEUTRAL_CELL } from '../../atlas/grid';
import { outfitOf, wornOf } from '../../atlas/outfits/wear';
import { inOrder } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { missingActions } from '../../motion/puppet/openCells';
import { defineRule, type Fix, type Report, type Subject } from '../rule';
import { drawnRows, frameNumbers, isEmptyCell } from '../subject';

export const emptyCell = defineRule({
  id: 'empty-cell',
  byHand: msg('byHand.fill'),
  check: (subject) => {
    const actions = present(drawnRows(subject).map(actionOfRow));
    const missing = actions.filter((action) => drawnCells(subject, action).length === 0);
    const drawn = actions.filter((action) => !missing.includes(action));
    return present([
      missing.length > 0 && checkMissing(missing, drawn),
      ...drawn.map((action) => checkAction(subject, action)),
      actions.length > 0 && subject.project.layout === 2 && checkLooks(subject),
    ]);
  },
});

function drawnCells(subject: Subject, action: Action): number[] {
  return standardCells(rowOfAction(action)).filter((cell) => !isEmptyCell(subject, cell));
}

function checkAction(subject: Subject, action: Action): Report | null {
  const row = rowOfAction(action);
  const cycle = standardCells(row);
  const cells = cycle.filter((cell) => isEmptyCell(subject, cell));
  if (cells.length === 0) return null;
  const track = subject.project.tracks[action];
  const skipped = track !== undefined && !cells.some((cell) => track.frames.includes(cell));
  const slots = { row: sheetRowName(row), frames: frameNumbers(cells), count: cells.length };
  return {
    severity: skipped ? 'warning' : 'error',
    message: msg(skipped ? 'lint.emptySkipped' : 'lint.emptyCell', slots),
    cells,
    fixes: [{ label: msg('fix.hold'), safe: true, edit: holdAcross(cycle, cells) }],
  };
}

/** The fix mirrors the opposite run where there is one, and makes up the rest. */
function checkMissing(missing: readonly Action[], drawn: readonly Action[]): Report {
  const rows = missing.map(rowOfAction);
  const report: Report = {
    severity: 'error',
    message: msg('lint.emptyRows', { rows: rows.map(sheetRowName), count: rows.length }),
    cells: rows.flatMap(standardCells),
  };
  if (drawn.length === 0) return report;
  const run = SIDE_RUNS.find((each) => drawn.includes(each) && missing.includes(OPPOSITE_RUN[each]));
  const label =
    run && missing.length === 1
      ? msg('fix.mirrorRow', { row: msg(`action.${run}`) })
      : msg('fix.makeUp', { count: missing.length });
  const edit = inOrder(moveToTray(report.cells ?? []), run ? mirrorRun(run) : inOrder());
  const goesOn: Fix['goesOn'] = (edited, { makeUp }) => makeUp(edited, missingActions(edited));
  return { ...report, fixes: [{ label, safe: false, edit, goesOn }] };
}

function checkLooks(subject: Subject): Report | null {
  const cells = LOOK_CELLS.filter((cell) => isEmptyCell(subject, cell));
  if (cells.length === 0) return null;
  if (cells.length < LOOK_CELLS.length) {
    const fix = { label: msg('fix.nearestLook'), safe: true, edit: holdNearestLook(cells) };
    return {
      severity: 'error',
      message: msg('lint.emptyLooks', { count: cells.length }),
      cells,
      fixes: [fix],
    };
  }
  // The layout is the whole pet's, and no outfit's to change.
  const fix = outfitOf(subject.project, wornOf(subject.project))?.art
    ? {
        label: msg('fix.neutralLooks'),
        safe: true,
        edit: copyCells(
          cells.map(() => NEUTRAL_CELL),
          cells,
        ),
      }
    : { label: msg('fix.toV1'), safe: false, edit: setLayout(1) };
  return { severity: 'error', message: msg('lint.noLooks'), cells, fixes: [fix] };
}
