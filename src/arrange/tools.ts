import type { Cutting, Picture } from '../atlas/project';
import type { SourceStore } from '../atlas/sourceStore';
import type { PictureReading } from '../cutout/cutPicture';
import type { ReadTools } from '../import/context';
import type { PictureOptions } from '../import/readPicture';
import { hintsFor } from '../import/readTakes';
import type { LayingTools } from './layOut';

/** What it takes to read a project's own pictures again. */
export interface RereadTools extends LayingTools, Pick<ReadTools, 'loadModel'> {
  readonly jobs: ReadTools['jobs'] & LayingTools['jobs'];
  readonly sources: SourceStore;
}

/** Cuts one of a project's pictures again. What `cutting` leaves out is worked out afresh. */
export async function readAgain(
  { source, name }: Picture,
  { learned, lines, ...cutting }: Partial<Cutting> & Pick<PictureOptions, 'learns' | 'model'>,
  { jobs, sources }: RereadTools,
): Promise<PictureReading> {
  const given = {
    learned: learned === undefined ? undefined : await sources.blob(learned),
    boxes: lines?.map(({ boxes }) => boxes),
  };
  return jobs.readStill(await sources.bytes(source), name, {
    ...hintsFor([name])[0],
    isInSequence: false,
    ...cutting,
    ...given,
  });
}
