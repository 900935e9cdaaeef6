// Completes a mapping with what the art itself shows.
import { difference, uniq } from 'es-toolkit';
import { ACTIONS, rowOfAction, standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { hasDrawnArt } from '../atlas/edits/shelf';
import { present, shareOf } from '../helpers/lists';
import { stemOf } from '../helpers/paths';
import { PLAIN_WORDS } from '../import/actionWords';
import { ownWordsOf } from '../import/frameNames';
import { isGenericName } from '../import/inputName';
import { isGroupPhoto } from '../import/take';
import { portraitsOf } from '../motion/portraits';
import { resembles } from '../motion/resemblance';
import { traitsOf } from '../motion/traits';
import { guessActions } from './guessActions';
import { actionOfGroup, isLooks, isWholeTake, settleRivals, type Group, type Mapping } from './mapping';
import { isWholeSheet } from './proposeMapping';
import type { RenderedPet } from './remix';
import { isLikePet } from './strangers';

/** Fewer numbered pictures than this are not taken for an animation. */
const LEAST_SEQUENCE = 3;

interface Setting {
  /** The open pet's pixels, if the art is to join one. */
  readonly pet?: RenderedPet;
  /** The rows of a sheet that is laid out as a pet's are judged too, rather than kept in their usual order. */
  readonly judgesSheets: boolean;
  readonly compositor: Compositor;
}

/** A run of poses that nothing has given a row. */
export const isUnnamedSource = (group: Group): boolean =>
  !group.destination &&
  !group.isChosen &&
  group.keptFor === undefined &&
  !group.outrankedBy &&
  isWholeTake(group) &&
  !isGroupPhoto(group.parts[0].take) &&
  (group.kind !== 'frame' || group.figures.length >= LEAST_SEQUENCE);

export const isLineOfSheet = ({ isByOrder, parts }: Group): boolean =>
  !!isByOrder && parts[0].take.lines.length > 1;

const linesOf = ({ parts }: Group): number[] => parts[0].take.lines.map(({ length }) => length);

const isLaidOutAsPet = (group: Group): boolean =>
  isWholeSheet(group.parts[0].take) ||
  shareOf([...linesOf(group).entries()], ([row, count]) => count === standardCells(row).length) > 0.5;

/** Its lines are whatever its game needed. A pet's have the counts of its rows, which differ. */
const isGameSheet = (group: Group): boolean =>
  isLineOfSheet(group) &&
  !isLaidOutAsPet(group) &&
  (uniq(linesOf(group)).length < 3 ||
    difference(
      linesOf(group),
      ACTIONS.map((_, row) => standardCells(row).length),
    ).length > 0);

export async function proposeFromArt(
  mapping: Mapping,
  { pet, judgesSheets, compositor }: Setting,
): Promise<Mapping> {
  const hasNames = mapping.some(
    ({ destination, isByOrder, isChosen }) => destination && !isByOrder && !isChosen,
  );
  const ownWords = ownWordsOf(mapping.map(({ parts }) => parts[0].take.name));
  // Beside `idle.gif`, `sniff.gif` is what it says.
  const isOtherwiseNamed = (group: Group): boolean =>
    group.kind === 'clip' &&
    !isGenericName(stemOf(group.parts[0].take.name)) &&
    ownWords[mapping.indexOf(group)].some((word) => word.length > 2 && !PLAIN_WORDS.includes(word));
  const isOpen = (group: Group): boolean =>
    (isLineOfSheet(group) && !isLooks(group) && (judgesSheets || !isLaidOutAsPet(group))) ||
    // Single poses that are left over from a pack are no animation, however they are numbered.
    (isUnnamedSource(group) && !(hasNames && (group.parts.length > 1 || isOtherwiseNamed(group))));
  const open = mapping.filter(isOpen);
  if (open.length === 0) return mapping;
  const portraits = await Promise.all(open.map(({ figures }) => portraitsOf(figures, compositor)));
  const judged = [...open.keys()].filter((at) =>
    pet
      ? isLikePet(portraits[at], open[at], pet)
      : portraits.length < 3 ||
        portraits.some((other, each) => each !== at && resembles(portraits[at], other)),
  );
  const isInUsualOrder =
    open.length >= ACTIONS.length &&
    ACTIONS.every((_, row) => open[row].figures.length === standardCells(row).length);
  const guesses = guessActions(
    judged.map((at) => ({
      // A strip is drawn to its row's count. A pack's clip has that many by chance.
      count: hasNames && open[at].kind !== 'figures' ? undefined : open[at].figures.length,
      traits: traitsOf(portraits[at]),
      firstPose: portraits[at][0].shape,
      usual: actionOfGroup(open[at]) ?? (isInUsualOrder ? ACTIONS[at] : undefined),
      isFromGame: isGameSheet(open[at]),
    })),
    {
      needsCue: hasNames || open.some(isGameSheet),
      taken: present(difference(mapping, open).map(actionOfGroup)),
      drawn: ACTIONS.filter((action) => pet && hasDrawnArt(pet.project, standardCells(rowOfAction(action)))),
    },
  );
  const guessed = open.map((group, at): Group => {
    const { action, ...seen } = guesses[judged.indexOf(at)] ?? {};
    return { ...group, ...seen, destination: action ? { row: rowOfAction(action) } : null };
  });
  return settleRivals([...difference(mapping, open), ...guessed]);
}
