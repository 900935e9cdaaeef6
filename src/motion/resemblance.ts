// Whether some art could be the same character as other art, whatever its pose.
import type { RenderedCells } from '../atlas/renderedCell';
import { shapeOfCell, type Shape } from '../cutout/shape';
import { leastBy, present, shareOf } from '../helpers/lists';
import { colourDistance, solidColours, type Colour } from '../pixels/colour';
import { areaOf } from '../pixels/geometry';
import type { Pixels } from '../pixels/pixels';
import { matchShapes, mostTypical } from './compareShapes';

export interface Appearance {
  readonly shape: Shape;
  readonly pixels: Pixels;
}

const RESEMBLING = {
  /** Colours this near are one colour in another light. */
  sameColour: 38,
  /** The share of their colours that must pair off. A prop, a blush or a hidden face takes some away. */
  leastSharedColours: 0.6,
  /** How much the best two of their outlines must overlap. A pet that lies down still manages this. */
  leastOverlap: 0.45,
  /** A body that fills this much of its box is a window or a photograph. */
  rectangle: 0.92,
};
const SAMPLED_COLOURS = 300;

const coloursOf = (poses: readonly Appearance[]): Colour[] =>
  solidColours(
    poses.map(({ pixels }) => pixels),
    SAMPLED_COLOURS,
  );

/** The share of the colours that can be paired off, so that how much there is of each counts too. */
function pairedShare(ours: readonly Colour[], theirs: readonly Colour[]): number {
  const left = new Set(theirs);
  for (const colour of ours) {
    const nearest = leastBy([...left], (other) => colourDistance(colour, other)) as Colour | undefined;
    if (nearest && colourDistance(colour, nearest) <= RESEMBLING.sameColour) left.delete(nearest);
  }
  return (theirs.length - left.size) / Math.max(1, ours.length, theirs.length);
}

const isRectangle = (poses: readonly Appearance[]): boolean =>
  shareOf(poses, ({ shape }) => shape.bodyArea >= RESEMBLING.rectangle * areaOf(shape.body)) > 0.5;

export const sharesColours = (art: readonly Appearance[], pet: readonly Appearance[]): boolean =>
  pairedShare(coloursOf(art), coloursOf(pet)) >= RESEMBLING.leastSharedColours;

/** A cell that shows nothing has none. */
export const appearancesOf = (cells: RenderedCells): Appearance[] =>
  present(cells).flatMap((cell) =>
    present([shapeOfCell(cell)]).map((shape) => ({ shape, pixels: cell.pixels })),
  );

export function resembles(art: readonly Appearance[], pet: readonly Appearance[]): boolean {
  const model = mostTypical(pet.map(({ shape }) => shape));
  return (
    sharesColours(art, pet) &&
    art.some(({ shape }) => matchShapes(shape, model).likeness >= RESEMBLING.leastOverlap) &&
    !(isRectangle(art) && !isRectangle(pet))
  );
}
