// How version 2 lifted lassoed limbs off a drawing, and filled in the body that they hid.
import { range, sortBy, sum, sumBy } from 'es-toolkit';
import { groupBy, leastBy } from '../../helpers/lists';
import { colourDistance, colourOf, commonestColour, meanColour, mixColours } from '../../pixels/colour';
import { centreOfPixel, valueAt } from '../../pixels/depths';
import { createPixels, crop, wholeOf, words, type Pixels, type Point } from '../../pixels/pixels';
import {
  clipRuns,
  createStencil,
  distancesTo,
  forEachPixel,
  inverted,
  visibleStencil,
  type Stencil,
} from '../../pixels/regions';
import { runsInside, stencilWhere } from '../../pixels/stencils';
import { plus, times } from '../../pixels/vectors';

const RAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];
/** How deep the drawing's own edge is copied along a new one, as a share of the picture's longer side. */
const EDGE_SHARE = 0.012;

/** The lifted pixels that have body on both sides of them, along some straight line. */
function hiddenBody(lifted: Stencil, body: Stencil): Stencil {
  const meetsBody = (from: Point, step: Point): boolean => {
    let point = from;
    while (valueAt(lifted, point)) point = plus(point, step);
    return valueAt(body, point) > 0;
  };
  return stencilWhere(lifted, (pixel) => {
    const point = centreOfPixel(lifted, pixel);
    return (
      lifted.data[pixel] === 1 &&
      RAYS.some((ray) => meetsBody(point, ray) && meetsBody(point, times(ray, -1)))
    );
  });
}

/** Grows the colours of `known` into `wanted`, a ring at a time. */
function spreadInto(pixels: Pixels, wanted: Stencil, known: Stencil, isCrisp: boolean): void {
  const steps = distancesTo(known);
  const rings = groupBy(
    range(steps.length).filter((pixel) => wanted.data[pixel]),
    (pixel) => steps[pixel],
  );
  const isDone = known.data.slice();
  const around = RAYS.flatMap(({ x, y }) => [y * pixels.width + x, -y * pixels.width - x]);
  for (const [, ring] of sortBy([...rings], [([step]) => step])) {
    const filled = ring.flatMap((pixel) => {
      const colours = around
        .filter((step) => isDone[pixel + step])
        .map((step) => colourOf(pixels, pixel + step));
      if (colours.length === 0) return [];
      // The most usual neighbour outvotes what a loose lasso left of the limb's outline.
      const usual = leastBy(colours, (colour) => sumBy(colours, (other) => colourDistance(colour, other)));
      pixels.data.set([...(isCrisp ? usual : mixColours(usual, meanColour(colours), 0.6)), 255], 4 * pixel);
      return [pixel];
    });
    for (const pixel of filled) isDone[pixel] = 1;
  }
}

/** Where the filling makes a new edge, gives it the outline that the drawing has elsewhere. */
function outlineFilling(pixels: Pixels, filled: Stencil, original: Pixels): void {
  const [before, after] = [original, pixels].map((each) => distancesTo(inverted(visibleStencil(each, 127))));
  const all = range(before.length);
  for (const depth of range(
    1,
    1 + Math.max(1, Math.round(EDGE_SHARE * Math.max(pixels.width, pixels.height))),
  )) {
    const edge = sortBy(
      all.filter((pixel) => before[pixel] === depth).map((pixel) => colourOf(original, pixel)),
      [sum],
    );
    const usual = edge.at(edge.length >> 1);
    if (!usual || commonestColour(edge, 60).share < 0.6) return;
    for (const pixel of all)
      if (filled.data[pixel] && after[pixel] === depth) pixels.data.set(usual, 4 * pixel);
  }
}

/** The body, and then each lasso's piece, all of the picture's size. */
export function cutApart(picture: Pixels, lassos: readonly (readonly Point[])[], isCrisp: boolean): Pixels[] {
  if (lassos.length === 0) return [picture];
  const [body, whole] = [crop(picture, wholeOf(picture)), wholeOf(picture)];
  const [drawn, lifted] = [visibleStencil(picture, 127), createStencil(picture)];
  const pieces = lassos.map((lasso) => {
    const piece = createPixels(picture.width, picture.height);
    const [from, to] = [words(body), words(piece)];
    forEachPixel(clipRuns(runsInside(lasso), whole), picture.width, (pixel) => {
      [to[pixel], from[pixel], lifted.data[pixel]] = [from[pixel], 0, drawn.data[pixel]];
    });
    return piece;
  });
  const left = visibleStencil(body, 127);
  const hidden = hiddenBody(lifted, left);
  spreadInto(body, hidden, left, isCrisp);
  outlineFilling(body, hidden, picture);
  return [body, ...pieces];
}
