// An action as the artist sees it: poses that stay for a while, however many steps that takes.
import { range } from 'es-toolkit';
import { factorOff } from '../helpers/numbers';
import { rowOfAction, type Action } from './actions';
import { frameIdentity, type Project } from './project';
import { cycleMs, stepsOf, stepsOfRow, type Step } from './timing';

/** One pose for as long as it stays: the steps from `from` up to, but not including, `to`. */
export interface Hold extends Step {
  readonly from: number;
  readonly to: number;
}

export const poseIn = ({ cells }: Project, cell: number): string =>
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

export const holdsOfRow = (project: Project, row: number): Hold[] =>
  holdsOf(project, stepsOfRow(project, row));

/** Whether hosts with fixed rows show other poses, or show one for a tenth longer or shorter. */
export function playsOtherwiseInFixedRows(project: Project, action: Action): boolean {
  const [own, fixed] = [
    holdsOfRow(project, rowOfAction(action)),
    holdsOf(project, stepsOf(action, undefined)),
  ];
  const isAlike = (hold: Hold, at: number): boolean =>
    poseIn(project, hold.cell) === poseIn(project, fixed[at].cell) &&
    factorOff(hold.durationMs / fixed[at].durationMs) < 1.1;
  return own.length !== fixed.length || !own.every(isAlike);
}
