// Decides where each take's figures go.
import { uniq } from 'es-toolkit';
import {
  actionOfRow,
  ACTIONS,
  rowName,
  rowOfAction,
  SIDE_RUNS,
  standardCells,
  type Action,
} from '../atlas/actions';
import { cellCount, LOOK_CELLS, ROWS } from '../atlas/grid';
import type { Project, RowChoice } from '../atlas/project';
import type { PictureKind } from '../cutout/cutPicture';
import type { Figure } from '../cutout/figure';
import { groupBy, present } from '../helpers/lists';
import { destinationsOf, facesEndOn, guessIn, sequenceOf, type Destination } from '../import/frameNames';
import { stemOf } from '../import/paths';
import type { Take } from '../import/readTakes';
import { msg, type Message } from '../messages';
import type { Span } from '../motion/loopFitter';

export interface Group {
  /** Null is the tray. */
  readonly destination: Destination;
  readonly kind: PictureKind;
  readonly figures: readonly Figure[];
  /** The word that its action was only guessed from. */
  readonly guessedFrom?: string;
  readonly span?: Span;
  readonly quality?: number;
  /** The artist has said where it goes. */
  readonly isChosen?: boolean;
}

export function cellsOfDestination(destination: Destination): number[] {
  if (destination === null) return [];
  if (destination === 'looks') return LOOK_CELLS;
  return 'row' in destination ? standardCells(destination.row) : [destination.cell];
}

export const rowIn = ({ destination }: Group): number | undefined =>
  destination && destination !== 'looks' && 'row' in destination ? destination.row : undefined;

export const actionOfGroup = (group: Group): Action | undefined => actionOfRow(rowIn(group) ?? -1);
export const isLooks = (group: Group): boolean =>
  LOOK_CELLS.includes(cellsOfDestination(group.destination)[0]);
export const nameOfGroup = (group: Group): Message => {
  const row = rowIn(group);
  return row === undefined ? msg('row.looks') : rowName(row);
};

const isWholeSheet = ({ lines }: Take): boolean => lines.length === ROWS[1] || lines.length === ROWS[2];

export const destinationOfChoice = (choice: RowChoice): Destination =>
  choice === 'tray' ? null : choice === 'looks' ? choice : { row: choice };

/** In an empty project, art that names no action is given one. */
export function groupTakes(takes: readonly Take[], isEmpty: boolean): { groups: Group[]; notes: Message[] } {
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
  const notes: Message[] = [];
  const groups = takes.flatMap((take, at): Group[] => {
    const { kind, lines, choices, name, span, quality } = take;
    const byLine = (destinationOf: (line: number) => Destination): Group[] =>
      lines.map((figures, line) => ({
        destination: destinationOf(line),
        kind,
        figures,
        span,
        isChosen: !!choices,
      }));
    if (choices)
      return joined(
        byLine((line) => destinationOfChoice(choices[line] ?? 'tray')),
        () => true,
      );
    if (kind === 'grid') return byLine((row) => ({ row }));
    const isOnlySheet =
      isUnnamed && kind !== 'frame' && takes.find((other) => other.kind !== 'frame') === take;
    if (isOnlySheet || (takes.length === 1 && isWholeSheet(take))) {
      if (lines.length > 1) notes.push(msg('note.rowsProposed', { file: name, rows: lines.length }));
      return byLine((row) => (row < ROWS[lines.length === ROWS[2] ? 2 : 1] ? { row } : null));
    }
    return [
      {
        destination: isOneRun ? { row: 0 } : destinations[at],
        kind,
        figures: lines.flat(),
        guessedFrom: guesses[at]?.word,
        quality,
      },
    ];
  });
  return {
    groups: settleRivals(
      joined(withFrontWalkAsRunning(withRunAsSideRun(groups)), ({ kind }) => kind === 'frame'),
      notes,
    ),
    notes,
  };
}

/** To a game, `run` is to the side. It stays the busy `running` only beside a walk. */
function withRunAsSideRun(groups: readonly Group[]): readonly Group[] {
  if (groups.some((group) => SIDE_RUNS.some((run) => run === actionOfGroup(group)))) return groups;
  const isGameRun = (group: Group): boolean =>
    actionOfGroup(group) === 'running' &&
    group.kind !== 'frame' &&
    !group.isChosen &&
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
    hasSideWalk && isFront(group) && !group.isChosen
      ? { ...group, destination: { row: rowOfAction('running') }, guessedFrom: stemOf(group.figures[0].name) }
      : group,
  );
}

/** Joins the groups that `mayJoin` and have the same destination. */
function joined(groups: readonly Group[], mayJoin: (group: Group) => boolean): Group[] {
  const keyOf = (group: Group): unknown =>
    !mayJoin(group)
      ? group
      : JSON.stringify([group.destination ?? group.figures[0]?.canvas, group.guessedFrom]);
  return [
    ...groupBy(
      groups.filter(({ figures }) => figures.length > 0),
      keyOf,
    ).values(),
  ].map((same) => ({ ...same[0], figures: same.flatMap(({ figures }) => figures) }));
}

/** Of several takes for the same cells, the one whose count fits best is used. */
function settleRivals(groups: readonly Group[], notes: Message[]): Group[] {
  const misfit = ({ destination, figures, guessedFrom, quality = 0 }: Group): number => {
    const slots = cellsOfDestination(destination).length;
    const miscount =
      figures.length < slots ? 1 - figures.length / slots : Math.min(0.1, (figures.length - slots) / 1000);
    return miscount + (guessedFrom ? 1 : 0) + (facesEndOn(figures[0].name) ? 1 : 0) - quality / 5;
  };
  const winners: Group[] = [];
  const losers = groups
    .toSorted((a, b) => misfit(a) - misfit(b))
    .filter((group) => {
      const cells = cellsOfDestination(group.destination);
      const winner = winners.find((other) =>
        cellsOfDestination(other.destination).some((cell) => cells.includes(cell)),
      );
      if (winner)
        notes.push(msg('note.rivalTake', { file: winner.figures[0].name, other: group.figures[0].name }));
      else winners.push(group);
      if (!winner && group.guessedFrom)
        notes.push(msg('note.guessed', { word: group.guessedFrom, row: nameOfGroup(group) }));
      return !!winner;
    });
  const order = ({ destination }: Group): number => cellsOfDestination(destination)[0] ?? cellCount(2);
  return groups
    .map((group) => (losers.includes(group) ? { ...group, destination: null } : group))
    .sort((a, b) => order(a) - order(b));
}

/** Idle and most of the other actions, which would leave little of an open pet that has its own. */
export function isWholePet(takes: readonly Take[], open: Project): boolean {
  const actions = uniq(present(groupTakes(takes, false).groups.map(actionOfGroup)));
  return actions.includes('idle') && actions.length > ACTIONS.length / 2 && !!open.cells[0];
}

/** Where each single strip or clip would go. */
export function proposedRows(takes: readonly Take[], isEmpty: boolean): { take: Take; to: RowChoice }[] {
  const { groups } = groupTakes(takes, isEmpty);
  return takes
    .filter(({ kind, lines }) => kind !== 'frame' && lines.length === 1)
    .map((take) => ({
      take,
      to: choiceOfGroup(groups.find(({ figures }) => figures[0] === take.lines[0][0])),
    }));
}

export function choiceOfGroup(group: Group | undefined): RowChoice {
  return (group && rowIn(group)) ?? (group?.destination === 'looks' ? 'looks' : 'tray');
}
