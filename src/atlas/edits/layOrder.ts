// An action's order is laid into its row's cells too, since most hosts play only those.
import { mapValues, partition, range, uniq, uniqBy } from 'es-toolkit';
import { leastBy, present } from '../../helpers/lists';
import { ACTIONS, rowOfAction, standardCells } from '../actions';
import { isExtraRow } from '../grid';
import { holdsOf, holdsOfRow, poseIn, type Hold } from '../holds';
import { drawingKey, frameIdentity, inOrder, type Edit, type Track } from '../project';
import { copyCells, isPlayedByTrack, setCells, spreadEvenly } from './cells';
import { setSteps } from './tracks';

/** Which hold each cell shows. Every pose gets a cell, then the returns to one, evenly, and the longest holds share the rest. */
function holdsForCells(holds: readonly Hold[], poses: readonly string[], slots: number): number[] {
  const [firsts, returns] = partition(range(holds.length), (at) => poses.indexOf(poses[at]) === at);
  const someReturns = spreadEvenly(returns.length, Math.min(returns.length, slots - firsts.length));
  const chosen = [...firsts, ...someReturns.map((at) => returns[returns.length - 1 - at])];
  const msPerCell = (at: number): number =>
    holds[at].durationMs / (chosen.filter((each) => each === at).length + 0.5);
  while (chosen.length < slots) chosen.push(leastBy(range(holds.length).reverse(), (at) => -msPerCell(at)));
  return chosen.sort((a, b) => a - b);
}

/** An extra action has a cell for each hold. Of more than it has cells for, it keeps an even choice. */
function layExtraOrder(row: number, order: readonly number[]): Edit {
  return (project) => {
    const [cells, all] = [
      standardCells(row),
      holdsOf(
        project,
        order.map((cell) => ({ cell, durationMs: 0 })),
      ),
    ];
    const holds = spreadEvenly(all.length, Math.min(all.length, cells.length)).map((at) => all[at]);
    return inOrder(
      setSteps(
        row,
        holds.flatMap(({ from, to }, at) => Array<number>(to - from).fill(cells[at])),
      ),
      setCells(cells.map((cell, at) => [cell, at < holds.length ? project.cells[holds[at].cell] : null])),
    )(project);
  };
}

/**
 * A pose that is left out goes to the tray, and other tracks follow theirs to its new cell.
 * No cell changes if the order plays one outside the row, or leaves out a pose that another track needs.
 */
export function layOrder(row: number, order: readonly number[]): Edit {
  if (isExtraRow(row)) return layExtraOrder(row, order);
  return (before) => {
    const project = setSteps(row, order)(before);
    const [cells, holds] = [standardCells(row), holdsOfRow(project, row)];
    const poses = holds.map(({ cell }) => poseIn(project, cell));
    const isLeftOut = (cell: number): boolean =>
      cells.includes(cell) && !poses.includes(poseIn(project, cell));
    if (
      !order.every((cell) => cells.includes(cell)) ||
      cells.some((cell) => isLeftOut(cell) && isPlayedByTrack(project, cell))
    )
      return project;

    const shown = holdsForCells(holds, poses, cells.length);
    const newCellOf = (cell: number): number =>
      cells.includes(cell) ? cells[shown.indexOf(poses.indexOf(poseIn(project, cell)))] : cell;
    const steps = holds.flatMap(({ cell, from, to }, at) => {
      const own = cells.filter((_, slot) => shown[slot] === at);
      return spreadEvenly(own.length, to - from).map((pick) => own[pick] ?? newCellOf(cell));
    });
    const tracks = mapValues(project.tracks, (track) => ({ ...track, frames: track.frames.map(newCellOf) }));
    // Other edits let a made-up frame go, but a step must be there to add again.
    const madeUp = present(cells.filter(isLeftOut).map((cell) => project.cells[cell])).filter(
      (frame) => frame.madeUp,
    );
    return inOrder(
      copyCells(
        shown.map((at) => holds[at].cell),
        cells,
      ),
      setSteps(row, steps),
    )({ ...project, tracks, tray: [...project.tray, ...uniqBy(madeUp, frameIdentity)] });
  };
}

/** The edit, with a cell that only holds a pose for hosts with fixed rows kept like the one that the track plays. */
export function withHeldCellsFollowing(edit: Edit): Edit {
  return (before) => {
    const after = edit(before);
    const isKept = (cell: number): boolean => after.cells[cell] === before.cells[cell];
    const isRetouched = (cell: number): boolean =>
      !isKept(cell) &&
      uniq([before, after].map(({ cells }) => cells[cell] && drawingKey(cells[cell]))).length === 1;
    const copies = ACTIONS.flatMap((action) => {
      const [cells, track] = [standardCells(rowOfAction(action)), before.tracks[action] as Track | undefined];
      if (!track || track !== after.tracks[action]) return [];
      return cells.filter(isRetouched).flatMap((edited) =>
        cells
          .filter((twin) => isKept(twin) && poseIn(before, twin) === poseIn(before, edited))
          .filter((twin) => !track.frames.includes(twin) || !track.frames.includes(edited))
          .map((twin) => [twin, after.cells[edited]] as const),
      );
    });
    const byCell = new Map(copies);
    return byCell.size > 0
      ? { ...after, cells: after.cells.map((frame, cell) => byCell.get(cell) ?? frame) }
      : after;
  };
}
