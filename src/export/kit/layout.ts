// Where a job's poses go, on a picture of a size that generators make.
import type { Idea } from '../../atlas/project';
import type { Size } from '../../pixels/pixels';
import type { KitJob } from './jobs';

/** Every generator makes the first. Those that make the second want both sides in multiples of 16. */
const CANVASES = { '3:2': { width: 1536, height: 1024 }, '3:1': { width: 2160, height: 720 } };

export interface JobLayout extends Size {
  readonly shape: keyof typeof CANVASES;
  readonly lines: number;
}

/** A long cycle gets two lines, which leaves each pose more room. */
export function layoutOfJob({ frames }: KitJob, { shape = '3:2' }: Idea): JobLayout {
  return { ...CANVASES[shape], shape, lines: shape === '3:2' && frames >= 6 ? 2 : 1 };
}
