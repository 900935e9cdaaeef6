// Posing pixel art drops some of its pixels, and so opens gaps in a one-pixel outline.
import { maxBy, range } from 'es-toolkit';
import { groupBy } from '../../helpers/lists';
import { inset } from '../../pixels/geometry';
import { crop, wholeOf, words, type Pixels } from '../../pixels/pixels';

/** As shares of the drawing's edge: its commonest colour, for that to be an outline, and any colour, to be part of it. */
const EDGE = { leastOutline: 0.6, leastShade: 0.02 };

const sidesOf = ({ width }: Pixels, pixel: number): number[] => [
  pixel - 1,
  pixel + 1,
  pixel - width,
  pixel + width,
];

/** Closes `posed`'s outline in place, if `drawing` has one. `posed` must have a clear pixel all round. */
export function withOutlineOf(drawing: Pixels, posed: Pixels): Pixels {
  const padded = crop(drawing, inset(wholeOf(drawing), -1));
  const [from, to] = [words(padded), words(posed)];
  const isClearIn = ({ data }: Pixels, pixel: number): boolean => data[4 * pixel + 3] === 0;
  const edge = range(from.length).filter(
    (pixel) => !isClearIn(padded, pixel) && sidesOf(padded, pixel).some((side) => isClearIn(padded, side)),
  );
  const shades = [...groupBy(edge, (pixel) => from[pixel])].map(([colour, { length }]) => ({
    colour,
    share: length / edge.length,
  }));
  const outline = maxBy(shades, ({ share }) => share);
  if (!outline || outline.share < EDGE.leastOutline) return posed;

  // Art with no outline has its commonest colour on the edge too, but also all through.
  if (from.filter((colour) => colour === outline.colour).length > 3 * edge.length) return posed;
  const edging = new Set(shades.filter(({ share }) => share >= EDGE.leastShade).map(({ colour }) => colour));
  const bared = range(to.length).filter((pixel) => !isClearIn(posed, pixel) && !edging.has(to[pixel]));
  for (const side of bared.flatMap((pixel) => sidesOf(posed, pixel)))
    if (isClearIn(posed, side)) to[side] = outline.colour;
  return posed;
}
