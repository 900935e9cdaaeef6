// Completes a mapping with what the art itself shows.
import { difference } from 'es-toolkit';
import { ACTIONS, OPPOSITE_RUN, rowOfAction, standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { hasDrawnArt } from '../atlas/edits/shelf';
import { present } from '../helpers/lists';
import { portraitsOf } from '../motion/portraits';
import { resembles } from '../motion/resemblance';
import { traitsOf } from '../motion/traits';
import { facesAway, guessActions } from './guessActions';
import { actionOfGroup, isLooks, isWholeTake, settleRivals, type Group, type Mapping } from './mapping';
import type { RenderedPet } from './remix';
import { isLikePet } from './strangers';

/** Fewer numbered pictures than this are not taken for an animation. */
const LEAST_SEQUENCE = 3;

interface Setting {
  /** The open pet's pixels, if the art is to join one. */
  readonly pet?: RenderedPet;
  /** An unnamed sheet's rows are judged too, rather than kept in their usual order. */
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
  (group.kind !== 'frame' || group.figures.length >= LEAST_SEQUENCE);

export const isLineOfSheet = ({ isByOrder, parts }: Group): boolean =>
  !!isByOrder && parts[0].take.lines.length > 1;

export async function proposeFromArt(
  mapping: Mapping,
  { pet, judgesSheets, compositor }: Setting,
): Promise<Mapping> {
  const hasNames = mapping.some(
    ({ destination, isByOrder, isChosen }) => destination && !isByOrder && !isChosen,
  );
  const isOpen = (group: Group): boolean =>
    (judgesSheets && isLineOfSheet(group) && !isLooks(group)) ||
    // Single poses that are left over from a pack are no animation, however they are numbered.
    (isUnnamedSource(group) && !(hasNames && group.parts.length > 1));
  const open = mapping.filter(isOpen);
  if (open.length === 0) return mapping;
  const portraits = await Promise.all(open.map(({ figures }) => portraitsOf(figures, compositor)));
  const judged = [...open.keys()].filter((at) =>
    pet
      ? isLikePet(portraits[at], open[at], pet)
      : portraits.length < 3 ||
        portraits.some((other, each) => each !== at && resembles(portraits[at], other)),
  );
  const guesses = guessActions(
    judged.map((at) => ({
      count: open[at].figures.length,
      traits: traitsOf(portraits[at]),
      firstPose: portraits[at][0].shape,
      usual: actionOfGroup(open[at]),
    })),
    {
      isBesideNamed: hasNames,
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

/** A run that plainly faces the other way than its row is mirrored. */
export function withRunsFacingOn(mapping: Mapping, compositor: Compositor): Promise<Mapping> {
  return Promise.all(
    mapping.map(async (group) => {
      const action = actionOfGroup(group);
      const isAway =
        !!action &&
        !group.isMirrored &&
        action in OPPOSITE_RUN &&
        facesAway(traitsOf(await portraitsOf(group.figures, compositor)), action);
      return isAway ? { ...group, isMirrored: true, isTurnedRound: true } : group;
    }),
  );
}
