// Where each take's figures go. It is plain data, which the artist may change before it is laid out.
import { uniq } from 'es-toolkit';
import { actionOfRow, sheetRowName, standardCells, type Action, type SideRun } from '../atlas/actions';
import { isExtraRow, LOOK_CELLS, MOST_CELLS } from '../atlas/grid';
import type { Frame, RowChoice } from '../atlas/project';
import { asGiven } from '../atlas/rows';
import type { PictureKind } from '../cutout/cutPicture';
import type { Figure } from '../cutout/figure';
import { groupBy, present } from '../helpers/lists';
import { facesEndOn, isBaseName, qualifiersIn, sequenceOf, type Destination } from '../import/frameNames';
import { isGenericName, titleCase } from '../import/inputName';
import { folderOf, stemOf } from '../helpers/paths';
import type { ReadTake } from '../import/take';
import { msg, t, type Message } from '../messages';
import type { Span } from '../motion/loopFitter';
import { sideOfRun, turnedIf, type Side } from '../motion/runFacing';
import type { Cue } from './guessActions';

/** A line of a take, or all of it. */
export interface Part {
  readonly take: ReadTake;
  readonly line?: number;
}

/** Figures that go to one place. */
export interface Group {
  /** Null is no place yet. */
  readonly destination: Destination;
  readonly kind: PictureKind;
  readonly parts: readonly Part[];
  readonly figures: readonly Figure[];
  /** For an extra action, its name. If the pet lacks that row, it is added. */
  readonly extraName?: string;
  /** It fits no row of the sheet, so it is offered as an extra action. */
  readonly isOffered?: boolean;
  /** The word that its action was only guessed from. */
  readonly guessedFrom?: string;
  /** Nothing but its place among its picture's lines says where it goes. */
  readonly isByOrder?: boolean;
  /** The name of the rival that got its cells. */
  readonly outrankedBy?: string;
  /** With no destination, the row that keeps it as one of its other takes. */
  readonly keptFor?: number;
  /** Its action was guessed from its art, which showed these. */
  readonly cues?: readonly Cue[];
  readonly isMirrored?: boolean;
  /** It is mirrored because it faced away from its run. */
  readonly isTurnedRound?: boolean;
  /** Nothing says which way this run faces, and its art is not plain. */
  readonly isFacingUnsure?: boolean;
  /** Which way the artist has said that it faces, as it is drawn. */
  readonly faces?: Frame['faces'];
  /** It is idle only because nothing else is, and it is the plainest pose. */
  readonly isBase?: boolean;
  /** The artist has said where it goes. */
  readonly isChosen?: boolean;
  /** The part of a clip that the artist has chosen. */
  readonly span?: Span;
  /** The scale that it already has in its cells, and keeps if it fits. */
  readonly keptScale?: number;
}

export type Mapping = readonly Group[];

export const figuresOf = ({ take, line }: Part): readonly Figure[] =>
  line === undefined ? take.lines.flat() : take.lines[line];

export function groupOf(part: Part, destination: Destination): Group {
  return { destination, kind: part.take.kind, parts: [part], figures: figuresOf(part) };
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
export const isExtraGroup = (group: Group): boolean => isExtraRow(rowIn(group));

/** From the file, or from the folder of a sequence that is only numbered. */
export function extraNameIn(path: string): string {
  const names = path.split('/').map((part) => stemOf(part).replace(/[\s_-]*\(?\d+\)?$/, ''));
  const telling = names.findLast((name) => name !== '' && !isGenericName(name));
  return telling ? titleCase(telling) : t('extra.unnamed');
}

export const extraNameOf = ({ extraName, parts }: Group): string =>
  extraName ?? extraNameIn(parts[0].take.name);

export const nameOfGroup = (group: Group): Message => {
  const row = rowIn(group);
  if (isExtraRow(row)) return asGiven(extraNameOf(group));
  return row === undefined ? msg('row.looks') : sheetRowName(row);
};

export const destinationOfChoice = (choice: RowChoice): Destination =>
  choice === 'tray' ? null : choice === 'looks' ? choice : { row: choice };

export function choiceOfGroup(group: Group | undefined): RowChoice {
  return (group && rowIn(group)) ?? (group?.destination === 'looks' ? 'looks' : 'tray');
}

/** Joins the groups that have the same destination, and the same key. One with no key stays alone, and empty ones are dropped. */
export function joined(groups: Mapping, keyFor: (group: Group) => unknown): Group[] {
  const placeOf = (group: Group): unknown =>
    keyFor(group)
      ? JSON.stringify([
          group.destination ?? [group.figures[0].canvas, folderOf(group.figures[0].name)],
          group.guessedFrom,
          keyFor(group),
        ])
      : group;
  const drawn = groups.filter(({ figures }) => figures.length > 0);
  return [...groupBy(drawn, placeOf).values()].map((same) => ({
    ...same[0],
    parts: same.flatMap(({ parts }) => parts),
    figures: same.flatMap(({ figures }) => figures),
  }));
}

/** Of several groups for the same cells, the one that fits best keeps them. The result is in sheet order. */
export function settleRivals(groups: Mapping): Mapping {
  const winners: Group[] = [];
  const beatenBy = new Map<Group, Group>();
  for (const group of groups.toSorted(
    (a, b) => Number(!a.isChosen) - Number(!b.isChosen) || misfit(a) - misfit(b),
  )) {
    const cells = cellsOfDestination(group.destination);
    const winner = winners.find((other) =>
      cellsOfDestination(other.destination).some((cell) => cells.includes(cell)),
    );
    if (winner) beatenBy.set(group, winner);
    else winners.push(group);
  }
  const order = ({ destination }: Group): number => cellsOfDestination(destination)[0] ?? MOST_CELLS;
  return groups
    .map((group) => {
      const winner = beatenBy.get(group);
      return winner ? outranked(group, winner) : group;
    })
    .sort((a, b) => order(a) - order(b));
}

export function outranked(group: Group, winner: Group): Group {
  return { ...group, destination: null, keptFor: rowIn(winner), outrankedBy: winner.figures[0].name };
}

/** Beside a wrong count, which is at most 1. */
const MISFIT = { qualifier: 0.9, still: 4, otherAction: 10 };

function misfit({ destination, figures, guessedFrom, parts }: Group): number {
  const slots = cellsOfDestination(destination).length;
  const miscount =
    figures.length < slots ? 1 - figures.length / slots : Math.min(0.1, (figures.length - slots) / 1000);
  return (
    miscount +
    (figures.length === 1 ? MISFIT.still : 0) +
    MISFIT.qualifier * qualifiersIn(figures[0].name) +
    (guessedFrom ? MISFIT.otherAction : 0) +
    (facesEndOn(figures[0].name) ? MISFIT.otherAction : 0) -
    (parts[0].take.quality ?? 0) / 5
  );
}

/** What the artist has said of one group. */
export interface GroupChoice {
  readonly group: Group;
  readonly to: RowChoice;
  readonly isMirrored?: boolean;
  readonly extraName?: string;
}

/** The mapping with the artist's choices in it. A group that is chosen twice is used twice. */
export function withChoices(mapping: Mapping, choices: readonly GroupChoice[]): Mapping {
  const chosen = ({ group, to, isMirrored, extraName }: GroupChoice): Group => {
    const { kind, parts, figures } = group;
    const isAsProposed = to === choiceOfGroup(group) && !isMirrored === !group.isMirrored;
    return isAsProposed
      ? { ...group, extraName, isChosen: true }
      : { kind, parts, figures, destination: destinationOfChoice(to), isMirrored, extraName, isChosen: true };
  };
  const untouched = mapping.filter(({ figures }) => !choices.some(({ group }) => group.figures === figures));
  return settleRivals([...choices.map(chosen), ...untouched]);
}

/** Of a run. */
const sideAsDrawn = (group: Group): Side =>
  turnedIf(group.isMirrored, sideOfRun(actionOfGroup(group) as SideRun));

export const isStillGroup = ({ kind, figures }: Group): boolean => kind === 'frame' && figures.length === 1;

/** Poses that belong together, as opposed to a single picture or several that only share a size. */
export const isWholeTake = ({ kind, parts, figures }: Group): boolean =>
  figures.length > 1 &&
  (kind !== 'frame' || uniq(parts.map(({ take }) => sequenceOf(take.name))).length === 1);

/** Its file, and its place in that where the file holds several lines. */
export function sourceName({ parts: [{ take, line }] }: Group): Message {
  const file = take.name;
  return line === undefined || take.lines.length === 1
    ? msg('source.file', { file })
    : msg('source.line', { file, number: line + 1 });
}

/** Each line of one take goes where the artist says. */
export function chosenMapping(take: ReadTake, choices: readonly RowChoice[]): Mapping {
  const groups = take.lines.map((_, line) =>
    groupOf({ take, line }, destinationOfChoice(choices[line] ?? 'tray')),
  );
  return settleRivals(joined(groups, () => true));
}

/** What the mapping decided that the artist did not say. */
export function notesOnMapping(mapping: Mapping): Message[] {
  const unasked = mapping.filter(({ isChosen }) => !isChosen);
  const ordered = uniq(
    unasked
      .filter(({ isByOrder, cues, destination }) => isByOrder && destination && !cues)
      .map(({ parts }) => parts[0].take),
  );
  return present([
    ...ordered.map(
      ({ name, lines }) => lines.length > 1 && msg('note.rowsProposed', { file: name, rows: lines.length }),
    ),
    ...mapping.map(noteOnGroup),
  ]);
}

function noteOnGroup(group: Group): Message | false {
  const { outrankedBy, guessedFrom, cues, figures, isMirrored } = group;
  if (outrankedBy)
    return (
      !isBaseName(figures[0].name) && msg('note.rivalTake', { file: outrankedBy, other: figures[0].name })
    );
  if (group.isFacingUnsure && !group.isChosen)
    return msg('note.facingUnsure', { file: figures[0].name, side: msg(`side.${sideAsDrawn(group)}`) });
  if (group.isBase) return msg('note.base', { file: figures[0].name });
  if (group.isTurnedRound) return msg('note.turnedRound', { row: nameOfGroup(group) });
  if (group.isChosen) return false;
  if (group.isOffered) return msg('note.madeExtra', { source: sourceName(group), name: nameOfGroup(group) });
  if (guessedFrom) return msg('note.guessed', { word: guessedFrom, row: nameOfGroup(group) });
  if (!cues) return false;
  const [source, row] = [
    sourceName(group),
    isMirrored ? msg('source.mirrored', { row: nameOfGroup(group) }) : nameOfGroup(group),
  ];
  return cues.length > 0
    ? msg('note.proposed', { source, row, cues: wordCues(group) })
    : msg('note.proposedBlind', { source, row });
}

export const wordCues = ({ cues = [], figures }: Group): Message[] =>
  cues.map((cue) => (cue === 'count' ? msg('count.frames', { count: figures.length }) : msg(`cue.${cue}`)));
