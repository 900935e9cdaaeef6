// Where a job's poses go, on a picture of a size that generators make.
import { COLUMNS } from '../../atlas/grid';
import type { Idea } from '../../atlas/project';
import type { Size } from '../../pixels/pixels';
import type { KitJob } from './jobs';

const CANVASES = { '3:2': { width: 1536, height: 1024 }, '3:1': { width: 2172, height: 724 } };

export interface JobLayout extends Size {
  readonly shape: keyof typeof CANVASES;
  readonly lines: number;
}

/** Unless the idea asks for one shape, a long cycle gets two lines, which leaves each pose more room. */
export function layoutOfJob({ frames }: KitJob, idea: Idea): JobLayout {
  const shape = idea.shape ?? (frames === 1 || frames === COLUMNS ? '3:2' : '3:1');
  return { ...CANVASES[shape], shape, lines: shape === '3:2' && frames >= 6 ? 2 : 1 };
}
