// Long hair and skirts. They only sway, so a little too much or too little of one does no harm.
import { range, sortBy, uniqBy } from 'es-toolkit';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { groupBy, present } from '../../../helpers/lists';
import { greatest } from '../../../helpers/numbers';
import { colourDistance, colourOf, meanColour, type Colour } from '../../../pixels/colour';
import { centreOfPixel, valueAt } from '../../../pixels/depths';
import { bottomOf, centreXOf, distanceBetween } from '../../../pixels/geometry';
import { wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import { regionOf, runsOf, stencilOf, visibleStencil, type Run, type Stencil } from '../../../pixels/regions';
import { grown, opened, regionsIn, stencilWhere } from '../../../pixels/stencils';
import { meanOf } from '../../../pixels/vectors';
import type { Disc } from '../../tracking/head';

/** In RGB. */
const HAIR_TOLERANCE = 40;
/** In sketch pixels. */
const LEAST_HAIR = { underChin: 16, area: 260 };
const LEAST_FLARE = 1.2;

export function hangingLimb(kind: Limb['kind'], root: Point, area: readonly Run[]): Limb {
  const bottom = bottomOf(regionOf(area).box);
  return {
    kind,
    root,
    tip: { x: centreXOf(regionOf(area.filter(([y]) => y >= bottom - 12)).box), y: bottom - 2 },
    area,
  };
}

const stencilOfLimbs = (limbs: readonly Limb[], pixels: Pixels): Stencil =>
  stencilOf(
    limbs.flatMap(({ area = [] }) => area),
    wholeOf(pixels),
  );

/** The colours of the top of the head. */
function shadesOfHair(pixels: Pixels, head: Disc, face: Point): Colour[] {
  const figure = visibleStencil(pixels, 127);
  const isOfCrown = (point: Point): boolean =>
    point.y < face.y &&
    distanceBetween(point, face) > 0.55 * head.radius &&
    distanceBetween(point, head) < head.radius;
  const crown = range(0, figure.data.length, 3)
    .filter((pixel) => figure.data[pixel] && isOfCrown(centreOfPixel(figure, pixel)))
    .map((pixel) => colourOf(pixels, pixel));
  return [...groupBy(crown, (colour) => colour.map((level) => level >> 5).join()).values()]
    .filter(({ length }) => length > 0.035 * crown.length)
    .map(meanColour);
}

/** On each side, what runs down from beside the face in the hair's colours, to below the chin. */
export function findHair(pixels: Pixels, head: Disc, face: Point, limbs: readonly Limb[]): Limb[] {
  const figure = visibleStencil(pixels, 127);
  const shades = shadesOfHair(pixels, head, face);
  const coloured = stencilWhere(
    figure,
    (pixel) =>
      figure.data[pixel] === 1 &&
      shades.some((shade) => colourDistance(shade, colourOf(pixels, pixel)) < HAIR_TOLERANCE),
  );
  const [strands, chin] = [opened(grown(grown(coloured, 2), -2), 2), head.y + head.radius];
  const arms = stencilOfLimbs(limbs, pixels);
  return [-1, 1].flatMap((side) => {
    const isBeside = ({ x, y }: Point): boolean =>
      y > face.y && side * (x - face.x) > (0.66 + (0.12 * Math.max(0, y - chin)) / head.radius) * head.radius;
    const own = regionsIn(
      stencilWhere(
        figure,
        (pixel) => !!(strands.data[pixel] || arms.data[pixel]) && isBeside(centreOfPixel(figure, pixel)),
      ),
    )
      .filter(
        ({ box, area }) =>
          box.y < face.y + 3 && bottomOf(box) > chin + LEAST_HAIR.underChin && area > LEAST_HAIR.area,
      )
      .flatMap(({ runs }) => runs);
    const lined = grown(stencilOf(own, wholeOf(pixels)), 3);
    const area = runsOf(
      stencilWhere(figure, (pixel) => !!(lined.data[pixel] && figure.data[pixel] && !arms.data[pixel])),
    );
    return area.length > 0
      ? hangingLimb('hair', { x: head.x + 0.8 * side * head.radius, y: face.y }, area)
      : [];
  });
}

/** What widens from the waist down to where the legs come out. */
export function findSkirt(pixels: Pixels, head: Disc, limbs: Rig['limbs']): Limb[] {
  const legs = sortBy(
    limbs.filter(({ kind }) => kind === 'leg').map(({ root }) => root),
    ['x'],
  );
  if (legs.length !== 2) return [];
  const [hem, others] = [meanOf(legs), stencilOfLimbs(limbs, pixels)];
  const rest = runsOf(
    stencilWhere(pixels, (pixel) => pixels.data[4 * pixel + 3] > 127 && !others.data[pixel]),
  );
  const waist = Math.round((head.y + head.radius + hem.y) / 2);
  // A wing, a tail or a sword may touch it, and reaches further out than cloth would.
  const reachAt = (y: number): number => 0.45 * head.radius + 0.8 * (y - waist);
  const area = uniqBy(
    rest.filter(([y, from, to]) => y >= waist && y <= hem.y && from < hem.x && hem.x < to),
    ([y]) => y,
  ).map(([y, from, to]): Run => [
    y,
    Math.max(from, Math.round(hem.x - reachAt(y))),
    Math.min(to, Math.round(hem.x + reachAt(y))),
  ]);
  const widths = area.map(([, from, to]) => to - from);
  const isFlared =
    greatest(widths.slice(-10)) > LEAST_FLARE * Math.max(widths[0], 1.6 * (legs[1].x - legs[0].x));
  return present([isFlared && !valueAt(others, hem) && hangingLimb('skirt', { x: hem.x, y: waist }, area)]);
}
