// Questions that several rules ask of their subject.
import { isEqual } from 'es-toolkit';
import { isAction, rowOfAction, standardCells, type Action } from '../atlas/actions';
import { NO_FIT, type Fit } from '../atlas/fit';
import { columnOf } from '../atlas/grid';
import type { Project, Track } from '../atlas/project';
import { cellShowing, spriteOf } from '../atlas/renderedCell';
import { rowsOf } from '../atlas/rows';
import { perCell } from './remember';
import type { Drawn, Subject } from './rule';

/** hatch-pet's validator counts a cell with fewer pixels than this as empty. */
const LEAST_FILLED_PX = 50;

export function isEmptyCell({ cells }: Drawn, cell: number): boolean {
  return (cells[cell]?.filledPx ?? 0) < LEAST_FILLED_PX;
}

/** The rows whose pixels can be judged. */
export function drawnRows({ project, cells }: Drawn): number[] {
  return cells.length === 0 ? [] : rowsOf(project);
}

export function actionTracks({ tracks }: Project): [Action, Track][] {
  return Object.entries(tracks).filter((entry): entry is [Action, Track] => isAction(entry[0]));
}

/** Whether it plays its row's frames as they lie, at whatever speed. */
export function playsInOrder({ tracks }: Project, action: Action): boolean {
  const frames = tracks[action]?.frames;
  return !frames || isEqual(frames, standardCells(rowOfAction(action)));
}

/** Frames as the artist counts them, from 1. */
export function frameNumbers(cells: readonly number[]): number[] {
  return cells.map((cell) => columnOf(cell) + 1);
}

/** Measures go by a cell's bare art, if it has any. */
const takenAsDrawn = perCell((cell) => cellShowing(cell.key, spriteOf(cell)));

/** Resampling can tip a fine measure over its limit, so it is taken of the cells that ship, unless something is worn over them. */
export function asShipped({ project, cells, styled }: Subject): Drawn & { readonly fit: Fit } {
  return project.fit && !project.layers?.length
    ? { project, cells: styled.map((cell) => cell && takenAsDrawn(cell)), fit: project.fit }
    : { project, cells, fit: NO_FIT };
}
