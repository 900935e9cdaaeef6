// Proposes where each take's figures go, from their names.
import { difference, median, uniq } from 'es-toolkit';
import { ACTIONS, rowOfAction, SIDE_RUNS } from '../atlas/actions';
import { ROWS } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { sizeOf } from '../cutout/shape';
import { groupBy, leastBy, present } from '../helpers/lists';
import { destinationsOf, facesEndOn, guessIn, sequenceOf } from '../import/frameNames';
import { stemOf } from '../import/paths';
import type { ReadTake } from '../import/take';
import { actionOfGroup, groupOf, joined, settleRivals, type Group, type Mapping } from './mapping';

const isWholeSheet = ({ lines }: ReadTake): boolean => lines.length === ROWS[1] || lines.length === ROWS[2];

/** In an empty project, art that names no action is given one. */
export function proposeMapping(takes: readonly ReadTake[], isEmpty: boolean): Mapping {
  const names = takes.map(({ name }) => name);
  const named = destinationsOf(names);
  // One picture called `happy-cat` is a pet, not an action.
  const guesses = names.map((name, at) =>
    named[at] || (isEmpty && new Set(names.map(sequenceOf)).size === 1) ? undefined : guessIn(name),
  );
  const destinations = named.map((destination, at) => {
    const guess = guesses[at];
    return guess ? { row: rowOfAction(guess.action) } : destination;
  });
  const isUnnamed = isEmpty && destinations.every((destination) => !destination);
  const isOneRun =
    isUnnamed && takes.every(({ kind }) => kind === 'frame') && new Set(names.map(sequenceOf)).size === 1;
  const groups = takes.flatMap((take, at): Group[] => {
    const { kind, lines } = take;
    if (kind === 'grid') return lines.map((_, row) => groupOf({ take, line: row }, { row }));
    const isOnlySheet =
      isUnnamed && kind !== 'frame' && takes.find((other) => other.kind !== 'frame') === take;
    if (isOnlySheet || (takes.length === 1 && isWholeSheet(take))) {
      const rows = ROWS[lines.length === ROWS[2] ? 2 : 1];
      return lines.map((_, row) => ({
        ...groupOf({ take, line: row }, row < rows ? { row } : null),
        isByOrder: true,
      }));
    }
    return [
      { ...groupOf({ take }, isOneRun ? { row: 0 } : destinations[at]), guessedFrom: guesses[at]?.word },
    ];
  });
  const claimed = withFrontWalkAsRunning(withRunAsSideRun(groups));
  const outsiders = outsidersAmong(claimed);
  return settleRivals(joined(claimed, (group) => group.kind === 'frame' && !outsiders.has(group)));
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

/** To a game, `run` is to the side. It stays the busy `running` only beside a walk. */
function withRunAsSideRun(groups: readonly Group[]): readonly Group[] {
  if (groups.some((group) => SIDE_RUNS.some((run) => run === actionOfGroup(group)))) return groups;
  const isGameRun = (group: Group): boolean =>
    actionOfGroup(group) === 'running' &&
    group.kind !== 'frame' &&
    /(^|[^a-z])run([^a-z]|$)/i.test(stemOf(group.figures[0].name));
  return groups.map((group) =>
    isGameRun(group) ? { ...group, destination: { row: rowOfAction('running-right') } } : group,
  );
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
export function isWholePet(takes: readonly ReadTake[], open: Project): boolean {
  const actions = uniq(present(proposeMapping(takes, false).map(actionOfGroup)));
  return actions.includes('idle') && actions.length > ACTIONS.length / 2 && !!open.cells[0];
}
