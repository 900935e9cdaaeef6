// Completes a mapping with what the art itself shows.
import { difference, range } from 'es-toolkit';
import { ACTIONS, rowOfAction, standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { ROWS } from '../atlas/grid';
import { isWorthKeeping, type Project } from '../atlas/project';
import { shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { portraitsOf, type Portrait } from '../motion/portraits';
import { resembles, type Appearance } from '../motion/resemblance';
import { traitsOf } from '../motion/traits';
import { guessActions } from './guessActions';
import {
  actionOfGroup,
  cellsOfDestination,
  isLooks,
  isWholeTake,
  settleRivals,
  type Group,
  type Mapping,
} from './mapping';
import type { RenderedPet } from './remix';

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

export const hasDrawnArt = ({ cells }: Project, among: readonly number[]): boolean =>
  present(among.map((cell) => cells[cell])).some(isWorthKeeping);

/** Like idle, or like the row that it would replace, since a pet may change colour with its mood. */
function isLikePet(art: readonly Portrait[], group: Group, { cells }: RenderedPet): boolean {
  const posesIn = (among: readonly number[]): Appearance[] =>
    present(among.map((cell) => cells[cell])).flatMap((cell) =>
      present([shapeOfCell(cell)]).map((shape) => ({ shape, pixels: cell.pixels })),
    );
  const firstDrawn = range(ROWS[1])
    .map((row) => posesIn(standardCells(row)))
    .find(({ length }) => length > 0);
  const models = present([firstDrawn, posesIn(cellsOfDestination(group.destination))]).filter(
    ({ length }) => length > 0,
  );
  // What is left of a picture that would not cut out says nothing of its subject.
  const isDoubted = group.parts.some(({ take }) => take.pictures.some(({ doubt }) => doubt));
  return models.length === 0 || (!isDoubted && models.some((model) => resembles(art, model)));
}

/** The groups that would replace drawn art, and look nothing like the pet. */
export async function strangersIn(
  mapping: Mapping,
  pet: RenderedPet,
  compositor: Compositor,
): Promise<Group[]> {
  const replacing = mapping.filter(({ destination }) =>
    hasDrawnArt(pet.project, cellsOfDestination(destination)),
  );
  const portraits = await Promise.all(replacing.map(({ figures }) => portraitsOf(figures, compositor)));
  return replacing.filter((group, at) => !isLikePet(portraits[at], group, pet));
}
