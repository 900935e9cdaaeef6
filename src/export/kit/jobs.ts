// A kit has one job for the base character, and one for each row.
import { range } from 'es-toolkit';
import { actionOfRow, fileNameOfRow, sheetRowName, standardCells } from '../../atlas/actions';
import { ROWS } from '../../atlas/grid';
import type { Kit, Project } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { msg, type Message } from '../../messages';

export interface KitJob {
  readonly name: string;
  /** The base stands in idle's row until that is drawn. */
  readonly row: number;
  readonly frames: number;
  /** A pet is whole without it. */
  readonly isOptional: boolean;
}

export const BASE_JOB: KitJob = { name: 'base', row: 0, frames: 1, isOptional: false };

export const ROW_JOBS: readonly KitJob[] = range(ROWS[2]).map((row) => ({
  name: fileNameOfRow(row),
  row,
  frames: standardCells(row).length,
  isOptional: row >= ROWS[1] || actionOfRow(row) === 'running-left',
}));

export const KIT_JOBS = [BASE_JOB, ...ROW_JOBS];

export const STYLES = ['pixel', 'plush', 'sticker', 'clay', 'flat', 'painterly'] as const;

export const nameOfJob = (job: KitJob): Message =>
  job === BASE_JOB ? msg('kit.base') : sheetRowName(job.row);

/** Its row has art of its own, rather than the base held still or made to move. */
export function isJobDone(project: Project, job: KitJob): boolean {
  const drawn = present(project.cells).filter(({ madeUp }) => !madeUp);
  if (job === BASE_JOB) return drawn.length > 0;

  return present(standardCells(job.row).map((cell) => project.cells[cell])).some(
    ({ madeUp, take }) => !madeUp && take !== project.kit?.base,
  );
}

/** The jobs that this pet's layout has rows for. */
export const jobsOf = ({ layout }: Project): KitJob[] => KIT_JOBS.filter(({ row }) => row < ROWS[layout]);

/** The first job still to do, looking on from `row`. */
export function nextJob(project: Project, row = -1): KitJob | undefined {
  const open = jobsOf(project).filter((job) => !isJobDone(project, job));
  return open.includes(BASE_JOB) ? BASE_JOB : (open.find((job) => job.row > row) ?? open.at(0));
}

/** Any pet has an idea to write prompts from: its own description, in the style of its own art. */
export function ideaOf({ kit, details }: Project): Kit {
  return kit ?? { description: details.description.trim() || details.displayName, style: '' };
}
