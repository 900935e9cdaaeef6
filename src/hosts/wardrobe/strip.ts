// An extra action as a strip of frames at one speed.
import { pick, range, sum } from 'es-toolkit';
import { firstCellOf, MOST_EXTRA_FRAMES } from '../../atlas/grid';
import { cellsOfRow, type PetRows } from '../../atlas/rows';
import { cycleMs, stepsOfRow, type Step } from '../../atlas/timing';
import { leastBy } from '../../helpers/lists';
import { greatest, roundTo } from '../../helpers/numbers';
import { LEAST, MOST } from './limits';

export interface Strip {
  readonly cells: readonly number[];
  readonly fps: number;
  /** For how many ticks each is held, if any is held for more than one. OpenPets has no such thing. */
  readonly holds?: readonly number[];
}

/** Just as the pet plays it, with each frame in its own column. A gap is held for no time. */
export function exactStrip(pet: PetRows, row: number): Strip {
  const [cells, steps] = [range(firstCellOf(row), greatest(cellsOfRow(pet, row)) + 1), stepsOfRow(pet, row)];
  const holds = cells.map((cell) => steps.filter((step) => step.cell === cell).length);
  return {
    cells,
    fps: roundTo(1000 / steps[0].durationMs, 2),
    ...(holds.some((ticks) => ticks !== 1) && { holds }),
  };
}

export const stepsOfStrip = ({ cells, fps, holds = [] }: Strip): Step[] =>
  cells.map((cell, at) => ({ cell, durationMs: (1000 * (holds[at] ?? 1)) / fps }));

/** Playing it twice over is as great a change as being this far off its speed. */
const COST_OF_REPEATING = 0.35;

/** The nearest that OpenPets plays, with every frame in it. A hold is a frame that is repeated. */
export function activityStrip(pet: PetRows, row: number): Strip {
  const steps = stepsOfStrip(exactStrip(pet, row)).filter(({ durationMs }) => durationMs > 0);
  const candidates = range(1, MOST.fps + 1).flatMap((fps) =>
    [
      steps.map(() => 1),
      steps.map(({ durationMs }) => Math.max(1, Math.round((durationMs * fps) / 1000))),
    ].map((ticks) => {
      const once = steps.flatMap(({ cell }, at) => Array<number>(ticks[at]).fill(cell));
      const repeats = Math.ceil(Math.max(LEAST.frames, LEAST.seconds * fps) / once.length);
      const miss =
        sum(steps.map(({ durationMs }, at) => Math.abs((1000 * ticks[at]) / fps - durationMs))) /
        cycleMs(steps);
      // A frame that is there twice makes the file no better, so it has to earn its place.
      const cost =
        miss +
        (repeats > 1 ? COST_OF_REPEATING : 0) +
        (0.1 * (once.length - steps.length)) / MOST_EXTRA_FRAMES;
      return { cells: range(repeats).flatMap(() => once), fps, cost };
    }),
  );
  const playable = candidates.filter(
    ({ cells, fps }) => cells.length <= Math.min(MOST_EXTRA_FRAMES, MOST.seconds * fps),
  );
  return pick(
    leastBy(playable, ({ cost }) => cost),
    ['cells', 'fps'],
  );
}
