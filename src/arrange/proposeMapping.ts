// Proposes where each take's figures go, from their names.
import { countBy, difference, inRange, isEqual, median, omit, partition, uniq, uniqWith } from 'es-toolkit';
import { actionOfRow, ACTIONS, isLookRow, rowOfAction, SIDE_RUNS } from '../atlas/actions';
import { COLUMNS, isExtraRow, LOOK_CELLS, MOST_EXTRA_FRAMES, rowOf, ROWS } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { sizeOf, type Shape } from '../cutout/shape';
import { groupBy, leastBy, present, shareOf } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { folderOf, stemOf } from '../helpers/paths';
import {
  actionWordIn,
  destinationsOf,
  facesEndOn,
  guessIn,
  isBaseName,
  namesPet,
  sequenceOf,
  speaksOf,
  walksByHeading,
  type Destination,
} from '../import/frameNames';
import { isGroupPhoto, type ReadTake } from '../import/take';
import {
  actionOfGroup,
  cellsOfDestination,
  groupOf,
  isLooks,
  isStillGroup,
  joined,
  outranked,
  rowIn,
  settleRivals,
  type Group,
  type Mapping,
} from './mapping';

/** More poses than this on several lines are several actions. Fewer are one that was wrapped. */
const MOST_WRAPPED_POSES = 12;

/** Times the largest pose of any row that was named. */
const MOST_GUESSED_SIZE = 1.35;

/** More sources than this are a set of actions. */
const MOST_TRIES = 4;

/** No sheet has rows longer than this, but a picture of text does. */
const MOST_POSES_IN_ROW = 32;
const LEAST_POSES_IN_ROW = 2;

const isSheet = ({ lines }: ReadTake, leastPoses = MOST_WRAPPED_POSES + 1): boolean =>
  lines.length > 1 &&
  lines.flat().length >= leastPoses &&
  lines.every(({ length }) => length <= MOST_POSES_IN_ROW);

/** As many lines as a pet has rows, and most of them about as long. */
export const isWholeSheet = (take: ReadTake): boolean =>
  isSheet(take, 0) &&
  Object.values(ROWS).includes(take.lines.length) &&
  shareOf(take.lines, ({ length }) => inRange(length, LEAST_POSES_IN_ROW, COLUMNS + 3)) > 2 / 3;

/** Art that names no action is left without one, unless it is all that an empty project gets. */
export function proposeMapping(takes: readonly ReadTake[], isEmpty: boolean): Mapping {
  const names = takes.map(({ name }) => name);
  const isOneSequence = isEmpty && new Set(names.map(sequenceOf)).size === 1;

  // One picture is the pet whatever it is called, and so is an animation called `sad-cloud`.
  const [byName, count] = [destinationsOf(names), takes[0].lines.flat().length];
  const fitsItsRow = cellsOfDestination(byName[0]).length === count;
  const isPetsName = isEmpty && takes.length === 1 && (count === 1 || (!fitsItsRow && namesPet(names[0])));
  const [walks, variants] = [walksByHeading(names), variantsOf(takes)];
  const walkAt = (at: number): Destination => {
    const moves = takes[at].lines.flat().length > 1 || variants.get(takes[at]) === sequenceOf(names[at]);
    return walks[at] && moves ? { row: rowOfAction(walks[at]) } : null;
  };
  const named = isPetsName
    ? names.map(() => null)
    : byName.map((place, at) => (isBaseName(names[at]) ? { row: 0 } : (place ?? walkAt(at))));
  const guesses = names.map((name, at) => (named[at] || isOneSequence ? undefined : guessIn(name)));
  const destinations = named.map((destination, at) => {
    const guess = guesses[at];
    return guess ? { row: rowOfAction(guess.action) } : destination;
  });
  const isUnnamed = isEmpty && destinations.every((destination) => !destination);
  const [stills, moving] = partition(
    takes,
    ({ kind, lines }) => kind === 'frame' && lines.flat().length === 1,
  );
  const isOneRun = isUnnamed && isOneSequence && stills.length === takes.length;
  const inOrderOfRows = isUnnamed
    ? moving.length === 1 && !isGroupPhoto(moving[0])
      ? moving[0]
      : moving.find((take) => isSheet(take))
    : undefined;

  const groups = takes.flatMap((take, at): Group[] => {
    const { kind, lines } = take;
    if (kind === 'grid') return lines.map((_, row) => groupOf({ take, line: row }, { row }));
    if (take === inOrderOfRows || (takes.length === 1 && isWholeSheet(take))) {
      const rows = ROWS[lines.length === ROWS[2] ? 2 : 1];
      return lines.map((_, row) => ({
        ...groupOf({ take, line: row }, row < rows ? { row } : null),
        isByOrder: true,
      }));
    }
    if (!destinations[at] && isSheet(take)) return lines.map((_, line) => groupOf({ take, line }, null));
    return [
      { ...groupOf({ take }, isOneRun ? { row: 0 } : destinations[at]), guessedFrom: guesses[at]?.word },
    ];
  });
  const claimed = withFrontWalkAsRunning(groups);
  const outsiders = outsidersAmong(claimed);
  const sequences = joined(
    claimed,
    (group) =>
      isStillGroup(group) && !outsiders.has(group) && (isLooks(group) || variants.get(group.parts[0].take)),
  );
  return settleRivals(withoutOutsizeGuesses(withRunAsSideRun(sequences)));
}

/** Frames and pixel art all keep one scale, so one outsize row would shrink the pet. A guess is not worth that. */
function withoutOutsizeGuesses(groups: Mapping): Mapping {
  const named = groups.filter(({ destination, guessedFrom }) => destination && !guessedFrom);
  const isOutsize = (group: Group): boolean =>
    [({ box }: Shape) => Math.max(box.width, box.height), sizeOf].some((measure) => {
      const most = (some: Mapping): number =>
        greatest(some.flatMap(({ figures }) => figures.map(({ shape }) => measure(shape))));
      return most([group]) > MOST_GUESSED_SIZE * most(named);
    });
  return groups.map((group) =>
    group.guessedFrom &&
    (group.kind === 'frame' || group.figures.every(({ block }) => block !== null)) &&
    named.length > 0 &&
    isOutsize(group)
      ? { ...omit(group, ['guessedFrom']), destination: null, keptFor: rowIn(group) }
      : group,
  );
}

/** Stills join only those of their own variant: their numbered sequence, or else the other single ones in their folder. */
function variantsOf(takes: readonly ReadTake[]): Map<ReadTake, string> {
  const counts = countBy(takes, ({ name }) => sequenceOf(name));
  // As in `01_contact` and `02_down`, where the words name phases of one action.
  const countedThrough = [...groupBy(takes, ({ name }) => folderOf(name))].flatMap(([folder, siblings]) => {
    const numbers = present(siblings.map(({ name }) => /^\d+/.exec(stemOf(name))?.[0]));
    return uniq(numbers).length === siblings.length ? [folder] : [];
  });
  const variantOf = ({ name }: ReadTake): string =>
    counts[sequenceOf(name)] > 1 && !countedThrough.includes(folderOf(name))
      ? sequenceOf(name)
      : `${folderOf(name)}/`;
  return new Map(takes.map((take) => [take, variantOf(take)]));
}

/** Too many poses for one row of looks are all sixteen. */
export const destinationOnRow = (row: number, count: number): Destination =>
  isLookRow(row) && count > MOST_WRAPPED_POSES ? 'looks' : { row };

/**
 * Where art goes that was dropped on a row, whatever its name. Several tries at one action become that row's takes.
 * Null for a drop that is plainly more than one action.
 */
export function mappingOnRow(takes: readonly ReadTake[], row: number): Mapping | null {
  const named = present(destinationsOf(takes.map(({ name }) => name)));
  const isSavedFrame = named.some(
    (place) => place !== 'looks' && 'cell' in place && rowOf(place.cell) === row,
  );
  const isSeveral = (take: ReadTake): boolean =>
    take.kind === 'grid' || isSheet(take, (isExtraRow(row) ? MOST_EXTRA_FRAMES : LOOK_CELLS.length) + 1);
  if (isSavedFrame || uniqWith(named, isEqual).length > 1 || takes.some(isSeveral)) return null;
  const variants = variantsOf(takes);
  const [first, ...others] = joined(
    takes.map((take) => groupOf({ take }, { row })),
    (group) => isStillGroup(group) && (!actionOfRow(row) || variants.get(group.parts[0].take)),
  );
  if (others.length >= MOST_TRIES) return null;

  return [
    { ...first, destination: destinationOnRow(row, first.figures.length), isChosen: true },
    ...others.map((group) => ({ ...group, destination: null, keptFor: row, isChosen: true })),
  ];
}

/** A pose this many times larger or smaller than a sequence's was not drawn for it. */
const MOST_SIZE_RATIO = 1.6;

/** Pictures that name the same place as a numbered sequence, but are of another size and not part of it. */
function outsidersAmong(groups: readonly Group[]): Set<Group> {
  const frames = groups.filter(({ kind, destination }) => kind === 'frame' && destination);
  const sizeIn = ({ figures }: Group): number => sizeOf(figures[0].shape);
  return new Set(
    [...groupBy(frames, ({ destination }) => JSON.stringify(destination)).values()].flatMap((rivals) => {
      const sequences = [...groupBy(rivals, ({ parts }) => sequenceOf(parts[0].take.name)).values()];
      const longest = leastBy(sequences, ({ length }) => -length);
      const usual = median(longest.map(sizeIn));
      const isUnlike = (group: Group): boolean =>
        Math.abs(Math.log(sizeIn(group) / usual)) > Math.log(MOST_SIZE_RATIO);
      return longest.length > 1 ? difference(rivals, longest).filter(isUnlike) : [];
    }),
  );
}

/** To a game or a pack, `run` is to the side, and so is `running` beside `working`. Beside a walk, it is another take of the run. */
function withRunAsSideRun(groups: readonly Group[]): readonly Group[] {
  const sideRuns = groups.filter((group) => SIDE_RUNS.some((run) => run === actionOfGroup(group)));
  const walk = sideRuns.find(({ figures }) => speaksOf('walk', figures[0].name));
  // A pack that names its runs by their sides means the working row by the plain word, as hosts do.
  if (sideRuns.length > 0 && !walk) return groups;
  const wordOf = ({ figures }: Group): string => actionWordIn(figures[0].name);
  const [running, working] = partition(
    groups.filter((group) => actionOfGroup(group) === 'running' && !group.guessedFrom),
    (group) => wordOf(group) === 'running',
  );
  return groups.map((group) => {
    const isRun = working.includes(group)
      ? speaksOf('run', group.figures[0].name)
      : running.includes(group) && working.some(({ figures }) => !speaksOf('run', figures[0].name));
    if (!isRun) return group;
    return walk ? outranked(group, walk) : { ...group, destination: { row: rowOfAction('running-right') } };
  });
}

/** A game has a walk for each direction. With one to the side, the one toward the viewer can be `running`. */
function withFrontWalkAsRunning(groups: readonly Group[]): Group[] {
  const isWalk = (group: Group): boolean => actionOfGroup(group) === 'running-right';
  const isFront = (group: Group): boolean => isWalk(group) && facesEndOn(group.figures[0].name) === 'front';
  const hasSideWalk = groups.some((group) => isWalk(group) && !facesEndOn(group.figures[0].name));
  return groups.map((group) =>
    hasSideWalk && isFront(group)
      ? { ...group, destination: { row: rowOfAction('running') }, guessedFrom: stemOf(group.figures[0].name) }
      : group,
  );
}

/** Idle and most of the other actions, which would leave little of an open pet that has its own. */
export function isWholePet(mapping: Mapping, open: Project): boolean {
  const actions = uniq(present(mapping.map(actionOfGroup)));
  return actions.includes('idle') && actions.length > ACTIONS.length / 2 && !!open.cells[0];
}
