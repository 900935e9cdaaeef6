// An old checkerboard or a copied guide leaves thin, straight lines between the figures, and often touching them.
import { range } from 'es-toolkit';
import { colourDistance, colourOf, commonestColour, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { forEachPixel, regionOf, runsOf, type Run, type Stencil } from '../../pixels/regions';
import { grown, opened, stencilWhere } from '../../pixels/stencils';

const DEBRIS = {
  /** A line is at most twice this thick, and at least this long. */
  halfThicknessPx: 2,
  leastLengthPx: 10,
  /** All of them together are this many times the picture's longer side, and this share of them have one colour. */
  leastTotal: 3,
  leastShare: 0.6,
  colourWithin: 36,
  /** Of the figures' area. Where more would go, the art itself is drawn in such lines. */
  mostOfArt: 1.5,
};

/** The pixels of `figure` that are such lines. Null if there are too few to be anything but part of the art. */
export function debrisIn(picture: Pixels, figure: Stencil): Run[] | null {
  const { width } = picture;
  const solid = opened(figure, DEBRIS.halfThicknessPx).data;
  const thin = stencilWhere(figure, (pixel) => !!figure.data[pixel] && !solid[pixel]);
  const half = Math.floor(DEBRIS.leastLengthPx / 2);
  const isStraight = (pixel: number): boolean =>
    [1, width].some((step) => range(-half, half).every((at) => thin.data[pixel + at * step]));
  const straight: Colour[] = [];
  forEachPixel(runsOf(thin), width, (pixel) => isStraight(pixel) && straight.push(colourOf(picture, pixel)));
  if (straight.length < DEBRIS.leastTotal * Math.max(width, picture.height)) return null;
  const { colour, share } = commonestColour(straight, DEBRIS.colourWithin);
  if (share < DEBRIS.leastShare) return null;
  const isOfColour = (pixel: number): boolean =>
    colourDistance(colourOf(picture, pixel), colour) <= DEBRIS.colourWithin;
  // Where a line meets a figure or runs along it, its pixels count as solid.
  const deep = grown(figure, -2 * DEBRIS.halfThicknessPx).data;
  const found = stencilWhere(figure, (pixel) => !!thin.data[pixel] && isOfColour(pixel));
  const continues = (pixel: number): boolean =>
    !!figure.data[pixel] && !deep[pixel] && !thin.data[pixel] && isOfColour(pixel);
  forEachPixel(runsOf(found), width, (pixel) => {
    for (const step of [1, -1, width, -width])
      for (let next = pixel + step; continues(next); next += step) found.data[next] = 1;
  });
  const lines = runsOf(found);
  return regionOf(lines).area <= DEBRIS.mostOfArt * solid.reduce((area, each) => area + each, 0)
    ? lines
    : null;
}
