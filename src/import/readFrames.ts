import type { Project } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { msg, Problem, shortList, type Message } from '../messages';
import { present } from '../pixels/lists';
import type { ImportContext } from './context';
import { readBytes, type Entry } from './inputFile';

export interface LooseArt {
  /** Each is named by the path of its file. */
  readonly figures: readonly Figure[];
  readonly sources: Project['sources'];
  readonly notes: readonly Message[];
}

export async function readFrames(pictures: readonly Entry[], context: ImportContext): Promise<LooseArt> {
  const { jobs, compositor, onProgress } = context;
  let done = 0;
  const readings = await Promise.all(
    pictures.map(async (picture) => {
      const [path, bytes] = [picture.path, await readBytes(picture)];
      const { id, width, height, found } = await jobs.readPicture(bytes, path);
      compositor.addSource(id, new Blob([bytes]));
      if (found) compositor.addArt(found.figure.art, found.pixels);
      onProgress?.(++done, pictures.length);
      return { id, source: { name: path, width, height }, figure: found?.figure };
    }),
  );

  const drawn = readings.filter((reading) => reading.figure);
  const blank = readings.filter((reading) => !reading.figure).map((reading) => reading.source.name);
  const blankNote = msg('note.blank', { files: shortList(blank), count: blank.length });
  if (drawn.length === 0) throw new Problem(blankNote);
  return {
    figures: present(drawn.map((reading) => reading.figure)),
    sources: Object.fromEntries(drawn.map(({ id, source }) => [id, source])),
    notes: blank.length > 0 ? [blankNote] : [],
  };
}
