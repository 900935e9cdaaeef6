import { range } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { hasDrawnArt } from '../atlas/edits/shelf';
import { ROWS } from '../atlas/grid';
import { present } from '../helpers/lists';
import { portraitsOf, type Portrait } from '../motion/portraits';
import { appearancesOf, resembles, type Appearance } from '../motion/resemblance';
import { cellsOfDestination, type Group, type Mapping } from './mapping';
import type { RenderedPet } from './remix';

/** Like idle, or like the row that it would replace, since a pet may change colour with its mood. */
export function isLikePet(art: readonly Portrait[], group: Group, { cells }: RenderedPet): boolean {
  const posesIn = (among: readonly number[]): Appearance[] => appearancesOf(among.map((cell) => cells[cell]));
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
