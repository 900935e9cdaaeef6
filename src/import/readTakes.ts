import { partition } from 'es-toolkit';
import pLimit from 'p-limit';
import { standardCells } from '../atlas/actions';
import { MOST_DECODED_MB, type Decoded } from '../atlas/compositor';
import type { Hints } from '../cutout/figures/findFigures';
import { groupBy, present } from '../helpers/lists';
import { msg, Problem, shortList } from '../messages';
import { joinCargo, type Cargo } from './cargo';
import type { ReadTools } from './context';
import { destinationsOf, sequenceOf } from './frameNames';
import type { Entry } from './inputFile';
import { MEGABYTE } from './limits';
import type { Note } from './note';
import { baseName } from './paths';
import { decodedIn, takesIn, type ReadTake } from './take';
import { unpack, type Atlas } from './unpack';

export interface ReadTakes {
  readonly takes: readonly ReadTake[];
  readonly notes: readonly Note[];
  /** A background, a caption or a neighbour was taken out of some picture. */
  readonly wasCut: boolean;
  readonly cargo: Cargo;
}

interface ReadFile {
  readonly path: string;
  readonly takes: readonly ReadTake[];
  readonly cargo: Cargo;
  readonly isKeyed: boolean;
  readonly hasLeftOvers: boolean;
  readonly isCropped: boolean;
}

const READ_AT_ONCE = 6;

export async function readTakes(
  pictures: readonly Entry[],
  atlases: readonly Atlas[],
  tools: ReadTools,
): Promise<ReadTakes> {
  const hints = hintsFor(pictures.map(({ path }) => path));
  let [done, decodedBytes] = [0, 0];
  // The compositor would not keep more than this.
  const isWorthKeeping = ([, { data }]: Decoded): boolean =>
    (decodedBytes += data.length) <= MOST_DECODED_MB * MEGABYTE;
  // A few at once, or a big drop would read every file into memory before the first was done.
  const files = await pLimit(READ_AT_ONCE).map(pictures, async (picture, at): Promise<ReadFile> => {
    const { bytes, tags } = await unpack(picture, atlases, tools);
    const reading = await tools.jobs.readPicture(bytes, picture.path, hints[at]);
    tools.onProgress?.(++done, pictures.length);
    const isKeyed = !!reading.background?.key;
    const quality = (isKeyed ? 0 : 2) + (picture.format?.isLossy ? 0 : 1);
    const takes = takesIn(picture.path, reading.kind === 'clip' && tags ? { ...reading, tags } : reading);
    return {
      path: picture.path,
      takes: takes.map((take) => ({ ...take, quality })),
      cargo: {
        blobs: new Map([[reading.ref.source, new Blob([bytes])]]),
        decoded: decodedIn(reading).filter(isWorthKeeping),
      },
      isKeyed,
      hasLeftOvers: reading.kind !== 'clip' && reading.leftOverCount > 0,
      isCropped: reading.kind === 'clip' && reading.isCropped,
    };
  });
  const [drawn, blank] = partition(files, ({ takes }) => takes.length > 0);
  const blankNote = msg('note.blank', {
    files: shortList(blank.map(({ path }) => path)),
    count: blank.length,
  });
  if (drawn.length === 0) throw new Problem(blankNote);
  return {
    takes: drawn.flatMap(({ takes }) => takes),
    notes: [...notesOn(drawn), ...(blank.length > 0 ? [blankNote] : [])],
    wasCut: drawn.some(
      ({ takes: [take], isKeyed, hasLeftOvers }) =>
        take.kind !== 'clip' && (take.kind !== 'frame' || isKeyed || hasLeftOvers),
    ),
    cargo: joinCargo(drawn.map(({ cargo }) => cargo)),
  };
}

/** One note for all the files that it is true of. */
function notesOn(files: readonly ReadFile[]): Note[] {
  const note = (
    key: 'note.keyed' | 'note.leftOver' | 'note.cropped',
    fact: 'isKeyed' | 'hasLeftOvers' | 'isCropped',
  ) => {
    const names = files.filter((file) => file[fact]).map(({ path }) => baseName(path));
    return names.length > 0 && msg(key, { files: shortList(names, 2), count: names.length });
  };
  return present([
    note('note.keyed', 'isKeyed'),
    note('note.leftOver', 'hasLeftOvers'),
    note('note.cropped', 'isCropped'),
  ]);
}

export function hintsFor(paths: readonly string[]): Hints[] {
  const destinations = destinationsOf(paths);
  const runOf = (at: number): string => JSON.stringify(destinations[at]) + sequenceOf(paths[at]);
  const runs = groupBy(paths.keys(), runOf);
  return destinations.map((destination, at) => ({
    expected:
      destination && destination !== 'looks' && 'row' in destination
        ? standardCells(destination.row).length
        : undefined,
    isInSequence: (runs.get(runOf(at))?.length ?? 0) > 1,
  }));
}
