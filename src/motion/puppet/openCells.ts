// Which cells the puppet may fill, and from what. Drawn art, and frames that the artist has posed, are never replaced.
import { differenceBy, minBy, partition, uniqBy } from 'es-toolkit';
import { ACTIONS, rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { freeExtraRows } from '../../atlas/edits/extras';
import { roleOf } from '../../atlas/extraRoles';
import { cellsInRow, LOOK_CELLS, NEUTRAL_CELL, stepsBetweenLooks } from '../../atlas/grid';
import { drawingKey, frameKey, keyOf, type Extra, type Frame, type Project } from '../../atlas/project';
import { present } from '../../helpers/lists';

export type Animated = Action | 'looks';

export const ANIMATED: readonly Animated[] = [...ACTIONS, 'looks'];

export const cellsOfAnimated = (name: Animated): number[] =>
  name === 'looks' ? LOOK_CELLS : standardCells(rowOfAction(name));

/** All that the puppet can play. A sleep is an extra action, which a pet may do without. */
export type Performed = Animated | 'sleep';
export const PERFORMED: readonly Performed[] = [...ANIMATED, 'sleep'];

/** One slow breath. */
export const SLEEP = { frames: 12, fps: 4 };

export const sleepOf = ({ extras }: Pick<Project, 'extras'>): Extra | undefined =>
  extras?.find((extra) => roleOf(extra) === 'sleeping');

/** A sleep that the pet lacks would go in the next free row. */
export function cellsOfPerformed(project: Project, name: Performed): number[] {
  if (name !== 'sleep') return cellsOfAnimated(name);
  return present([sleepOf(project)?.row ?? freeExtraRows(project).at(0)]).flatMap((row) =>
    cellsInRow(row).slice(0, SLEEP.frames),
  );
}

export const isDrawnAt = ({ cells }: Project, cell: number): boolean => !!cells[cell] && !cells[cell].madeUp;

export const isMadeUp = (project: Project, name: Performed): boolean =>
  cellsOfPerformed(project, name).some((cell) => project.cells[cell]?.madeUp);

/** The drawn frame that everything is made from: idle's first, or else the first that stands. */
function baseCellOf(project: Project): number | undefined {
  const drawn = [0, 6, 8, 3, 7, 1, 2, 4, 5].flatMap(standardCells).filter((cell) => isDrawnAt(project, cell));
  return drawn.find((cell) => cell === 0 || !project.cells[cell]?.pose) ?? drawn.at(0);
}

/** The cell that a missing look is made from: a drawn look near it, or else the neutral pose. */
export function sourceOfLook(project: Project, look: number): number | undefined {
  const stepsTo = (cell: number): number => stepsBetweenLooks(cell, look);
  // A look that was posed by hand is a drawing that faces elsewhere.
  const nearest = minBy(
    LOOK_CELLS.filter((cell) => isDrawnAt(project, cell) && !project.cells[cell]?.pose),
    stepsTo,
  );
  if (nearest !== undefined && stepsTo(nearest) <= LOOK_CELLS.length / 8) return nearest;
  return project.layout === 2 && isDrawnAt(project, NEUTRAL_CELL)
    ? NEUTRAL_CELL
    : (baseCellOf(project) ?? nearest);
}

/** The cells that may be filled. An idle that only holds one pose can breathe, its first cell staying as drawn. */
export function openCellsOf(project: Project, name: Performed): number[] {
  const cells = cellsOfPerformed(project, name);
  const [free, drawn] = partition(cells, (cell) => !isDrawnAt(project, cell));
  if (name === 'looks') return free.filter((cell) => sourceOfLook(project, cell) !== undefined);
  if (baseCellOf(project) === undefined) return [];
  const unposed = drawn.filter((cell) => !project.cells[cell]?.pose);
  if (unposed.length === 0) return free;
  const isHeld =
    unposed[0] === 0 && uniqBy(present(unposed.map((cell) => project.cells[cell])), frameKey).length === 1;
  return isHeld ? cells.slice(1).filter((cell) => free.includes(cell) || unposed.includes(cell)) : [];
}

/** The actions that have no art at all, with an idle that does not move if there are any. */
export function missingActions(project: Project): Action[] {
  const open = ACTIONS.filter((action) => openCellsOf(project, action).length > 0);
  const missing = open.filter((action) => !project.cells[cellsOfAnimated(action)[0]]);
  return missing.length > 0
    ? open.filter((action) => missing.includes(action) || (action === 'idle' && !project.cells[1]?.madeUp))
    : [];
}

/** The drawing whose rig is the pet's: the base, or where only looks are left to make, the neutral pose. */
export function puppetCellOf(project: Project): number | undefined {
  const hasNeutral = project.layout === 2 && isDrawnAt(project, NEUTRAL_CELL);
  return hasNeutral && ACTIONS.every((action) => openCellsOf(project, action).length === 0)
    ? NEUTRAL_CELL
    : baseCellOf(project);
}

/** The made-up rows that lack some retouch of the drawing that they were made from. */
export function behindTheirDrawing(project: Project): Performed[] {
  const base = project.cells[puppetCellOf(project) ?? -1];
  const lacksTouch = (frame: Frame | null): boolean =>
    !!base &&
    !!frame?.madeUp &&
    !!frame.pose &&
    drawingKey(frame) === drawingKey(base) &&
    differenceBy(base.art.touches ?? [], frame.art.touches ?? [], keyOf).length > 0;
  return PERFORMED.filter((name) =>
    cellsOfPerformed(project, name).some((cell) => lacksTouch(project.cells[cell])),
  );
}
