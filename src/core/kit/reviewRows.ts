// Each row's take → what is wrong with it, and the prompt that asks for better.
import { range } from 'es-toolkit';
import { ROWS } from '../../atlas/grid';
import type { Project } from '../../atlas/project';
import { BASE_JOB, ROW_JOBS, type KitJob } from '../../export/kit/jobs';
import { followUpFor, type Brief } from '../../export/kit/prompts';
import { faultsOfTake, type TakeFault } from '../../export/kit/review';
import type { Context } from '../engine';
import { briefOf } from './brief';

export interface RowReview {
  readonly job: KitJob;
  readonly faults: readonly TakeFault[];
  /** Null when nothing is left to ask for. */
  readonly followUp: string | null;
}

/** The job that a row's take answers. Idle's row may still hold the base. */
function jobOfRow(project: Project, row: number): KitJob {
  const first = project.cells[0];
  return row === 0 && !!first && first.take === project.kit?.base ? BASE_JOB : ROW_JOBS[row];
}

export async function reviewRow(
  project: Project,
  row: number,
  brief: Brief,
  { compositor }: Context,
): Promise<RowReview> {
  const [job, cells, [model]] = [
    jobOfRow(project, row),
    await compositor.renderBare(project),
    await compositor.render([brief.model ?? null]),
  ];
  const faults = faultsOfTake({ project, cells }, job, model, brief.key);
  const needsRedoing = faults.some(({ isMended }) => !isMended);
  return {
    job,
    faults,
    followUp: needsRedoing
      ? followUpFor(
          job,
          brief,
          faults.map(({ correction }) => correction),
        )
      : null,
  };
}

export async function reviewRows(project: Project, context: Context): Promise<RowReview[]> {
  const brief = await briefOf(project, context);
  return Promise.all(range(ROWS[project.layout]).map((row) => reviewRow(project, row, brief, context)));
}
