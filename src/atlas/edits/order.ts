// The order that an action plays in. It is laid into the row's cells too, since most hosts play only those.
import { clamp, partition, range, sum, uniq } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { factorOff, greatest, roundTo, smallest } from '../../helpers/numbers';
import { rowOfAction, standardCells, type Action } from '../actions';
import { frameIdentity, inOrder, type Edit, type Project } from '../project';
import { cycleMs, LEAST_FPS, MOST_FPS, stepsOf, type Step } from '../timing';
import { copyCells, placeFromTray, spreadEvenly } from './cells';
import { setFps, setSteps } from './tracks';

/** One pose for as long as it stays: the steps from `from` up to, but not including, `to`. */
export interface Hold extends Step {
  readonly from: number;
  readonly to: number;
}

const poseIn = ({ cells }: Project, cell: number): string =>
  cells[cell] ? frameIdentity(cells[cell]) : `#${cell}`;

export function holdsOf(project: Project, steps: readonly Step[]): Hold[] {
  const starts = range(steps.length).filter(
    (at) => at === 0 || poseIn(project, steps[at].cell) !== poseIn(project, steps[at - 1].cell),
  );
  return starts.map((from, at) => {
    const to = starts.at(at + 1) ?? steps.length;
    return { from, to, cell: steps[from].cell, durationMs: cycleMs(steps.slice(from, to)) };
  });
}

export const holdsOfAction = (project: Project, action: Action): Hold[] =>
  holdsOf(project, stepsOf(action, project.tracks[action]));

/** Whether hosts with fixed rows show other poses, or show one for a tenth longer or shorter. */
export function playsOtherwiseInFixedRows(project: Project, action: Action): boolean {
  const [own, fixed] = [holdsOfAction(project, action), holdsOf(project, stepsOf(action, undefined))];
  const isAlike = (hold: Hold, at: number): boolean =>
    poseIn(project, hold.cell) === poseIn(project, fixed[at].cell) &&
    factorOff(hold.durationMs / fixed[at].durationMs) < 1.1;
  return own.length !== fixed.length || !own.every(isAlike);
}

/** Which hold each cell shows. Every pose gets a cell, then every return to one, and the longest holds share the rest. */
function holdsForCells(holds: readonly Hold[], poses: readonly string[], slots: number): number[] {
  const [firsts, returns] = partition(range(holds.length), (at) => poses.indexOf(poses[at]) === at);
  const chosen = [...firsts, ...returns].slice(0, slots);
  const msPerCell = (at: number): number =>
    holds[at].durationMs / (chosen.filter((each) => each === at).length + 0.5);
  while (chosen.length < slots) chosen.push(leastBy(range(holds.length).reverse(), (at) => -msPerCell(at)));
  return chosen.sort((a, b) => a - b);
}

/** A track that plays more poses than its row has cells, or cells beyond them, moves none. A pose that is left out goes to the tray. */
function layIntoCells(action: Action): Edit {
  return (project) => {
    const [cells, holds] = [standardCells(rowOfAction(action)), holdsOfAction(project, action)];
    if (!project.tracks[action].frames.every((cell) => cells.includes(cell) && project.cells[cell]))
      return project;
    const poses = holds.map(({ cell }) => poseIn(project, cell));
    const shown = holdsForCells(holds, poses, cells.length);
    const steps = holds.flatMap(({ from, to }, at) => {
      const own = cells.filter((_, slot) => shown[slot] === at);
      const among = own.length > 0 ? own : [cells[shown.indexOf(poses.indexOf(poses[at]))]];
      return spreadEvenly(among.length, to - from).map((pick) => among[pick]);
    });
    return inOrder(
      copyCells(
        shown.map((at) => holds[at].cell),
        cells,
      ),
      setSteps(action, steps),
    )(project);
  };
}

/** Refuses to empty the list, which hosts do not allow. */
function changeOrder(action: Action, change: (steps: readonly number[]) => readonly number[]): Edit {
  return (project) => {
    const steps = change(stepsOf(action, project.tracks[action]).map(({ cell }) => cell));
    return steps.length > 0 ? inOrder(setSteps(action, steps), layIntoCells(action))(project) : project;
  };
}

export const addStep = (action: Action, cell: number): Edit =>
  changeOrder(action, (steps) => [...steps, cell]);

/** A cell that no step needs, since it is not played or another shows the same pose. */
export function spareCellOf(project: Project, action: Action): number | undefined {
  const cells = standardCells(rowOfAction(action));
  const played = stepsOf(action, project.tracks[action]).map(({ cell }) => cell);
  return cells.findLast(
    (cell) =>
      !played.includes(cell) ||
      cells.some((other) => other < cell && poseIn(project, other) === poseIn(project, cell)),
  );
}

/** Takes a frame from the tray, and plays it last. */
export function addStepFromTray(action: Action, position: number): Edit {
  return (project) => {
    const spare = spareCellOf(project, action);
    if (spare === undefined) return project;
    const twin = standardCells(rowOfAction(action)).find(
      (cell) => poseIn(project, cell) === poseIn(project, spare),
    ) as number;
    const order = changeOrder(action, (steps) => [
      ...steps.map((cell) => (cell === spare ? twin : cell)),
      spare,
    ]);
    return inOrder(placeFromTray([position], [spare]), order)(project);
  };
}

export const removeSteps = (action: Action, positions: readonly number[]): Edit =>
  changeOrder(action, (steps) => steps.filter((_, at) => !positions.includes(at)));

/** Moves the steps at `positions` to just before the step that is now at `before`. */
export const moveSteps = (action: Action, positions: readonly number[], before: number): Edit =>
  changeOrder(action, (steps) => [
    ...steps.filter((_, at) => at < before && !positions.includes(at)),
    ...steps.filter((_, at) => positions.includes(at)),
    ...steps.filter((_, at) => at >= before && !positions.includes(at)),
  ]);

export const copySteps = (action: Action, positions: readonly number[], before: number): Edit =>
  changeOrder(action, (steps) => steps.toSpliced(before, 0, ...positions.map((at) => steps[at])));

export const reverseSteps = (action: Action): Edit => changeOrder(action, (steps) => steps.toReversed());

/** There and back. The two ends play once, so that the loop does not stall on them. */
export const pingPongSteps =
  (action: Action): Edit =>
  (project) => {
    const holds = holdsOfAction(project, action);
    return changeOrder(action, (steps) => [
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
export function holdFor(action: Action, wantedMs: readonly (number | undefined)[]): Edit {
  return (project) => {
    const holds = holdsOfAction(project, action);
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
      changeOrder(action, () =>
        countsAt(tickMs).flatMap((count, at) => Array<number>(count).fill(holds[at].cell)),
      ),
      setFps(action, roundTo(1000 / tickMs, 2)),
    )(project);
  };
}
