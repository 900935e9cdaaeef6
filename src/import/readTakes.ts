import { isEqual, omit, partition } from 'es-toolkit';
import pLimit from 'p-limit';
import { standardCells } from '../atlas/actions';
import { MOST_DECODED_MB, type Decoded } from '../atlas/artLoader';
import { isExtraRow } from '../atlas/grid';
import type { Hints, Likeness } from '../cutout/figures/found';
import { agreement, usualLikeness } from '../cutout/judge';
import { groupBy, present } from '../helpers/lists';
import { msg, Problem, shortList, type Message } from '../messages';
import { askingModelIfWanted } from './askModel';
import { joinCargo, type Cargo } from './cargo';
import type { ReadTools } from './context';
import { destinationsOf, sequenceOf, type Destination } from './frameNames';
import type { Entry } from './inputFile';
import { MEGABYTE } from './limits';
import type { Note } from './note';
import { baseName } from '../helpers/paths';
import { CAVEATS, type Caveat } from './readers/clip';
import { cargoOf, takesIn, type ReadTake } from './take';
import { unpack, type Atlas } from './unpack';
import { readEach, type Unreadable } from './unreadable';

export interface ReadTakes {
  readonly takes: readonly ReadTake[];
  readonly notes: readonly Note[];
  /** A background, a caption or a neighbour was taken out of some picture. */
  readonly wasCut: boolean;
  readonly unreadable: readonly Unreadable[];
  readonly cargo: Cargo;
}

interface ReadFile {
  readonly entry: Entry;
  readonly takes: readonly ReadTake[];
  readonly cargo: Cargo;
  readonly facts: readonly Fact[];
  readonly caveats: readonly Caveat[];
  readonly modelFailure?: Message;
  /** For a strip. */
  readonly poses?: { readonly likeness: Likeness; readonly confidence: number };
}

/** Each is measured of the result, and has a note. */
const FACTS = ['keyed', 'learned', 'learnedClip', 'leftOver', 'cropped', 'reduced', 'unsure'] as const;
type Fact = (typeof FACTS)[number];

const READ_AT_ONCE = 6;

export async function readTakes(
  pictures: readonly Entry[],
  atlases: readonly Atlas[],
  tools: ReadTools,
): Promise<ReadTakes> {
  const paths = pictures.map(({ path }) => path);
  const hints = hintsFor(paths, tools.destinationsGiven?.(paths));
  let [done, decodedBytes] = [0, 0];
  // The compositor would not keep more than this.
  const fitsInCache = ([, { data }]: Decoded): boolean =>
    (decodedBytes += data.length) <= MOST_DECODED_MB * MEGABYTE;
  const idle = pictures[destinationsOf(paths).findIndex((to) => isEqual(to, { row: 0 }))] as
    Entry | undefined;
  const read = async (entry: Entry, given: Hints): Promise<ReadFile> => {
    const file = await readFile(
      entry,
      given,
      atlases,
      idle && entry !== idle ? omit(tools, ['onPoses']) : tools,
    );
    tools.onProgress?.(Math.min(++done, pictures.length), pictures.length);
    return { ...file, cargo: { ...file.cargo, decoded: file.cargo.decoded.filter(fitsInCache) } };
  };
  // A few at once, or a big drop would read every file into memory before the first was done.
  const limit = pLimit(READ_AT_ONCE);
  // Idle goes first, to be shown meanwhile.
  const idleRead = idle && limit(read, idle, hints[pictures.indexOf(idle)]);
  const { read: alone, unreadable } = await readEach(pictures, (entry, at) =>
    idleRead && entry === idle ? idleRead : limit(read, entry, hints[at]),
  );
  const siblings = usualLikeness(present(alone.map(({ poses }) => poses)));
  const files = await limit.map(alone, (file) => {
    const given = hints[pictures.indexOf(file.entry)];
    return siblings && file.poses && given.expected && agreement(file.poses.likeness, siblings) < 1
      ? read(file.entry, { ...given, siblings })
      : file;
  });
  const [drawn, blank] = partition(files, ({ takes }) => takes.length > 0);
  const blankNote = msg('note.blank', {
    files: shortList(blank.map(({ entry }) => entry.path)),
    count: blank.length,
  });
  if (drawn.length === 0) throw new Problem(unreadable.at(0)?.cause ?? blankNote);
  return {
    takes: drawn.flatMap(({ takes }) => takes),
    notes: present([
      ...[...CAVEATS, ...FACTS].map((fact) => noteOn(fact, drawn)),
      drawn.find(({ modelFailure }) => modelFailure)?.modelFailure,
      blank.length > 0 && blankNote,
    ]),
    wasCut: drawn.some(
      ({ takes: [{ kind }], facts }) =>
        kind !== 'clip' && kind !== 'cells' && (kind !== 'frame' || facts.length > 0),
    ),
    unreadable,
    cargo: joinCargo(drawn.map(({ cargo }) => cargo)),
  };
}

async function readFile(
  entry: Entry,
  hints: Hints,
  atlases: readonly Atlas[],
  tools: ReadTools,
): Promise<ReadFile> {
  const { bytes, tags, caveats = [] } = await unpack(entry, atlases, tools);
  const { reading, failure } = await askingModelIfWanted(
    entry.path,
    (again) => tools.jobs.readPicture(bytes, entry.path, { ...hints, ...again, isNew: true }),
    tools,
  );
  const still = reading.kind === 'clip' ? undefined : reading;
  if (still?.kind === 'figures') tools.onPoses?.(still.lines[0].map(({ pixels }) => pixels));
  const hasKey = !!(reading.kind === 'clip' ? reading : reading.cutting)?.background?.key;
  const isTrue: Record<Fact, boolean> = {
    keyed: hasKey && reading.doubt !== 'background',
    learned: !hasKey && !!still?.cutting?.learned && reading.doubt !== 'background',
    learnedClip: reading.kind === 'clip' && !!reading.learnedCount,
    leftOver: !!still?.leftOverCount,
    cropped: reading.kind === 'clip' && reading.isCropped && !reading.doubt,
    reduced: !!reading.reduced,
    unsure: !!reading.doubt,
  };
  const quality = (hasKey || isTrue.learned || isTrue.unsure ? 0 : 2) + (entry.format?.isLossy ? 0 : 1);
  return {
    entry,
    takes: takesIn(entry.path, reading.kind === 'clip' && tags ? { ...reading, tags } : reading).map(
      (take) => ({ ...take, quality }),
    ),
    cargo: cargoOf(reading, reading.reduced?.bytes ?? bytes),
    facts: FACTS.filter((fact) => isTrue[fact]),
    caveats: [...caveats, ...(reading.caveats ?? [])],
    modelFailure: failure,
    poses:
      still?.likeness && !hints.isInSequence
        ? { likeness: still.likeness, confidence: still.confidence }
        : undefined,
  };
}

/** One note for all the files that it is true of. */
function noteOn(fact: Fact | Caveat, files: readonly ReadFile[]): Note | false {
  const names = files
    .filter(({ facts, caveats }) => [...facts, ...caveats].includes(fact))
    .map(({ entry }) => baseName(entry.path));
  return names.length > 0 && msg(`note.${fact}`, { files: shortList(names, 2), count: names.length });
}

/** A destination that is `given` wins over what the name says. */
export function hintsFor(paths: readonly string[], given: readonly Destination[] = []): Hints[] {
  const destinations = destinationsOf(paths).map((named, at) => given[at] ?? named);
  const runOf = (at: number): string => JSON.stringify(destinations[at]) + sequenceOf(paths[at]);
  const runs = groupBy(paths.keys(), runOf);
  return destinations.map((destination, at) => ({
    expected:
      destination && destination !== 'looks' && 'row' in destination && !isExtraRow(destination.row)
        ? standardCells(destination.row).length
        : undefined,
    isInSequence: (runs.get(runOf(at))?.length ?? 0) > 1,
  }));
}
