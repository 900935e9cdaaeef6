// Edits to the order that an action plays in, and to how long each pose is held.
import { clamp, isEqual, median, range, sum, uniq } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { greatest, roundTo, smallest } from '../../helpers/numbers';
import { standardCells } from '../actions';
import { isExtraRow } from '../grid';
import { holdsOfRow, poseIn } from '../holds';
import { inOrder, type Edit, type Project } from '../project';
import { LEAST_FPS, MOST_FPS, stepsOfRow } from '../timing';
import { placeFromTray } from './cells';
import { layOrder } from './layOrder';
import { setFps } from './tracks';

/** Refuses to empty the list, which hosts do not allow. */
function changeOrder(row: number, change: (steps: readonly number[]) => readonly number[]): Edit {
  return (project) => {
    const before = stepsOfRow(project, row).map(({ cell }) => cell);
    const steps = change(before);
    return steps.length > 0 && !isEqual(steps, before) ? layOrder(row, steps)(project) : project;
  };
}

/** The cell, as many times as the usual pose is held for. */
function usualHold(project: Project, row: number, cell: number): number[] {
  const counts = holdsOfRow(project, row).map(({ from, to }) => to - from);
  return Array<number>(Math.floor(median(counts))).fill(cell);
}

export const addStep =
  (row: number, cell: number): Edit =>
  (project) =>
    changeOrder(row, (steps) => [...steps, ...usualHold(project, row, cell)])(project);

/** A cell that no step needs, since it is not played or another shows the same pose. */
export function spareCellOf(project: Project, row: number): number | undefined {
  const cells = standardCells(row);
  const played = stepsOfRow(project, row).map(({ cell }) => cell);
  if (isExtraRow(row)) return cells.find((cell) => !project.cells[cell]);
  return cells.findLast(
    (cell) =>
      !played.includes(cell) ||
      cells.some((other) => other < cell && poseIn(project, other) === poseIn(project, cell)),
  );
}

/** Takes a frame from the tray, and plays it last. */
export function addStepFromTray(row: number, position: number): Edit {
  return (project) => {
    const spare = spareCellOf(project, row);
    if (spare === undefined) return project;
    if (isExtraRow(row)) {
      const steps = stepsOfRow(project, row).map(({ cell }) => cell);
      return inOrder(
        placeFromTray([position], [spare]),
        layOrder(row, [...steps, ...usualHold(project, row, spare)]),
      )(project);
    }
    const twin = standardCells(row).find(
      (cell) => poseIn(project, cell) === poseIn(project, spare),
    ) as number;
    const order = changeOrder(row, (steps) => [
      ...steps.map((cell) => (cell === spare ? twin : cell)),
      ...usualHold(project, row, spare),
    ]);
    return inOrder(placeFromTray([position], [spare]), order)(project);
  };
}

export const removeSteps = (row: number, positions: readonly number[]): Edit =>
  changeOrder(row, (steps) => steps.filter((_, at) => !positions.includes(at)));

/** Moves the steps at `positions` to just before the step that is now at `before`. */
export const moveSteps = (row: number, positions: readonly number[], before: number): Edit =>
  changeOrder(row, (steps) => [
    ...steps.filter((_, at) => at < before && !positions.includes(at)),
    ...steps.filter((_, at) => positions.includes(at)),
    ...steps.filter((_, at) => at >= before && !positions.includes(at)),
  ]);

export const copySteps = (row: number, positions: readonly number[], before: number): Edit =>
  changeOrder(row, (steps) => steps.toSpliced(before, 0, ...positions.map((at) => steps[at])));

export const reverseSteps = (row: number): Edit => changeOrder(row, (steps) => steps.toReversed());

/** There and back. The two ends play once, so that the loop does not stall on them. */
export const pingPongSteps =
  (row: number): Edit =>
  (project) => {
    const holds = holdsOfRow(project, row);
    return changeOrder(row, (steps) => [
      ...steps,
      ...steps.slice(holds[0].to, holds[holds.length - 1].from).reverse(),
    ])(project);
  };

/** A track has one fps, so each hold is a whole number of ticks. */
const TICKS = {
  /** The shortest hold is tried as up to this many. */
  mostInShortest: 6,
  mostInAll: 64,
  /** The share by which a hold may miss: one that was left alone, and one that was changed. */
  keptWithin: 0.04,
  changedWithin: 0.1,
};

/** Holds each pose for as nearly this long as the format can, in the fewest repeats. Undefined leaves one as it is. */
export function holdFor(row: number, wantedMs: readonly (number | undefined)[]): Edit {
  return (project) => {
    const holds = holdsOfRow(project, row);
    const durations = holds.map(({ durationMs }, at) =>
      Math.max(1000 / MOST_FPS, wantedMs[at] ?? durationMs),
    );
    const countsAt = (tickMs: number): number[] =>
      durations.map((ms) => Math.max(1, Math.round(ms / tickMs)));
    const missAt = (tickMs: number): number =>
      greatest(
        countsAt(tickMs).map(
          (count, at) =>
            Math.abs((count * tickMs) / durations[at] - 1) /
            (wantedMs[at] === undefined ? TICKS.keptWithin : TICKS.changedWithin),
        ),
      );
    const units = uniq([smallest(durations), ...durations.filter((_, at) => wantedMs[at] === undefined)]);
    const ticks = units
      .flatMap((ms) =>
        range(1, TICKS.mostInShortest + 1).map((parts) =>
          clamp(ms / parts, 1000 / MOST_FPS, 1000 / LEAST_FPS),
        ),
      )
      .sort((a, b) => b - a)
      .filter((tickMs, at) => at === 0 || sum(countsAt(tickMs)) <= TICKS.mostInAll);
    const tickMs = ticks.find((each) => missAt(each) <= 1) ?? leastBy(ticks, missAt);
    return inOrder(
      changeOrder(row, () =>
        countsAt(tickMs).flatMap((count, at) => Array<number>(count).fill(holds[at].cell)),
      ),
      setFps(row, roundTo(1000 / tickMs, 2)),
    )(project);
  };
}
