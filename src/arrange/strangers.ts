import { range } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { hasDrawnArt } from '../atlas/edits/shelf';
import { COLUMNS, ROWS } from '../atlas/grid';
import type { Project } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { present } from '../helpers/lists';
import type { Arrival } from '../import/arrival';
import { destinationsOf } from '../import/frameNames';
import { matchShapes } from '../motion/compareShapes';
import { portraitsOf, type Portrait } from '../motion/portraits';
import { appearancesOf, resembles, type Appearance } from '../motion/resemblance';
import { isBaseFor } from './keepWhole';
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

/** How much a picture's outline must overlap the pet's to be taken for it without asking. */
const LEAST_PET_OVERLAP = 0.75;

/** The one still picture that has arrived, if it is not of this pet and so may be something for it to wear. */
export async function thingAmong(
  arrival: Arrival,
  project: Project | null,
  row: number | undefined,
  compositor: Compositor,
): Promise<Figure | undefined> {
  if (!project || arrival.kind !== 'art' || arrival.takes.length !== 1 || arrival.manifest || arrival.kit)
    return undefined;
  const [{ name, lines, pictures }] = arrival.takes;
  const [figure, ...more] = lines.flat();
  const isMeantAsArt =
    row === undefined ? !!destinationsOf([name])[0] : !hasDrawnArt(project, standardCells(row));
  if (
    more.length > 0 ||
    isMeantAsArt ||
    isBaseFor(project, arrival.takes, row) ||
    pictures.some(({ doubt }) => doubt)
  )
    return undefined;
  const poses = appearancesOf((await compositor.renderBare(project)).slice(0, COLUMNS));
  if (poses.length === 0) return undefined;
  const art = await portraitsOf([figure], compositor);
  // A hat in the pet's own colours is still no portrait of it.
  const isPet =
    resembles(art, poses) &&
    poses.some(({ shape }) => matchShapes(art[0].shape, shape).likeness >= LEAST_PET_OVERLAP);
  return isPet ? undefined : figure;
}
