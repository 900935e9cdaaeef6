// Finds a part of the pet, such as its coat, in other drawings. Each patch of the part's colour is taken for whatever
// looks most like it in the drawings that the artist has marked: by where it is on the figure, and by what lies round it.
import { memoize, partition, range, sumBy } from 'es-toolkit';
import { strokeRuns } from '../../atlas/touches';
import { groupBy, leastBy, shareOf } from '../../helpers/lists';
import { colourOf } from '../../pixels/colour';
import { centreOfPixel, pixelAt } from '../../pixels/depths';
import { centreXOf, distanceBetween } from '../../pixels/geometry';
import { toOklab } from '../../pixels/oklab';
import { maskOfPatches, patchesIn, patchesUnder, type Patches } from '../../pixels/patches';
import { alphaAt, wholeOf, type Pixels, type Point } from '../../pixels/pixels';
import { shadesIn, type ColourSwap } from '../../pixels/recolour';
import {
  clipRuns,
  connectedRegions,
  pixelsIn,
  runsOf,
  stamp,
  stencilOf,
  visibleStencil,
  type Run,
} from '../../pixels/regions';
import { plus, times } from '../../pixels/vectors';

type Shade = Pick<ColourSwap, 'from' | 'reach'>;

interface MarkedDrawing {
  readonly pixels: Pixels;
  readonly mask: readonly Run[];
}

/** What each of a spot's measures counts for. Rings are shares of the figure's size. */
const LIKENESS = {
  height: 3.5,
  offCentre: 2.5,
  side: 0.6,
  colour: 1 / 14,
  area: 0.22,
  ringColour: 1 / 45,
  ringShare: 0.7,
  rings: [0.035, 0.09, 0.2],
};
/** Of a patch, this many spots and as many again for each few hundred pixels. */
const SPOTS = { least: 3, perPx: 1 / 60, most: 60 };

interface Spot {
  readonly patch: number;
  readonly measures: readonly number[];
}

const RING = range(12).map((step) => ({
  x: Math.sin((step * Math.PI) / 6 + 0.26),
  y: Math.cos((step * Math.PI) / 6 + 0.26),
}));

function spotsIn(pixels: Pixels, { labels, areas }: Patches): Spot[] {
  const solid = runsOf(visibleStencil(pixels, 127));
  if (solid.length === 0) return [];
  const { box, area } = leastBy(connectedRegions(solid), (region) => -region.area);
  const labAt = memoize((pixel: number) => toOklab(colourOf(pixels, pixel)));
  const around = (points: readonly Point[]): number[] => {
    const shown = points
      .filter((point) => alphaAt(pixels, point) > 127)
      .map((point) => pixelAt(pixels, point));
    const colour = range(3).map(
      (axis) =>
        (LIKENESS.ringColour * (axis > 0 ? 2.5 : 1) * sumBy(shown, (pixel) => labAt(pixel)[axis])) /
        points.length,
    );
    return [
      ...colour,
      ...[shown, shown.filter((pixel) => labels[pixel] > 0)].map(
        ({ length }) => (LIKENESS.ringShare * length) / points.length,
      ),
    ];
  };
  const measuresOf = (pixel: number): number[] => {
    const at = centreOfPixel(pixels, pixel);
    const across = (at.x - centreXOf(box)) / box.width;
    const rings = LIKENESS.rings.flatMap((share) =>
      partition(RING, ({ y }) => y < 0).flatMap((half) =>
        around(half.map((way) => plus(at, times(way, share * Math.sqrt(area))))),
      ),
    );
    return [
      (LIKENESS.height * (at.y - box.y)) / box.height,
      LIKENESS.offCentre * Math.abs(across),
      LIKENESS.side * across,
      LIKENESS.area * Math.log(areas[labels[pixel]] / area),
      ...labAt(pixel).map((value, axis) => LIKENESS.colour * value * (axis > 0 ? 1 : 0.25)),
      ...rings,
    ];
  };
  const byPatch = groupBy(
    range(labels.length).filter((pixel) => labels[pixel] > 0),
    (pixel) => labels[pixel],
  );
  return [...byPatch].flatMap(([patch, own]) => {
    const count = Math.min(own.length, SPOTS.most, Math.round(SPOTS.least + SPOTS.perPx * own.length));
    return range(count).map((at) => ({
      patch,
      measures: measuresOf(own[Math.floor(((at + 0.5) * own.length) / count)]),
    }));
  });
}

/** To the most alike of `known`, squared. */
function leastGap({ measures }: Spot, known: readonly Spot[]): number {
  let least = Infinity;
  for (const other of known) {
    let gap = 0;
    for (let at = 0; at < measures.length && gap < least; at++)
      gap += (measures[at] - other.measures[at]) ** 2;
    least = Math.min(least, gap);
  }
  return least;
}

const patchesOfShade = (pixels: Pixels, shade: Shade): Patches => patchesIn(pixels, shadesIn(pixels, shade));

/** A job: the part's mask in each of `drawings`. */
export function findRegion(
  marked: readonly MarkedDrawing[],
  drawings: readonly Pixels[],
  shade: Shade,
): Run[][] {
  const known = marked.map(({ pixels, mask }) => {
    const patches = patchesOfShade(pixels, shade);
    const chosen = patchesUnder(patches, mask);
    return partition(spotsIn(pixels, patches), ({ patch }) => chosen.has(patch));
  });
  const [inside, outside] = [0, 1].map((side) => known.flatMap((spots) => spots[side]));
  return drawings.map((pixels) => {
    const patches = patchesOfShade(pixels, shade);
    const chosen = [...groupBy(spotsIn(pixels, patches), ({ patch }) => patch)]
      .filter(
        ([, spots]) => shareOf(spots, (spot) => leastGap(spot, inside) < leastGap(spot, outside)) >= 0.5,
      )
      .map(([patch]) => patch);
    return maskOfPatches(patches, new Set(chosen));
  });
}

/** A press takes the whole patch under it. A drag takes only what it passes over, as a part may run into its neighbour. */
export interface RegionStroke {
  readonly path: readonly Point[];
  readonly radius: number;
  readonly adds: boolean;
}

/** A shorter drag is a press. */
const LEAST_DRAG_PX = 3;

/** A job: the mask after a stroke. */
export function strokeRegion(
  { pixels, mask }: MarkedDrawing,
  { path, radius, adds }: RegionStroke,
  shade: Shade,
): Run[] {
  const [patches, area] = [patchesOfShade(pixels, shade), wholeOf(pixels)];
  const under = (reach: number): number[] =>
    pixelsIn(clipRuns(strokeRuns(path.slice(0, 1), reach), area), pixels.width).map(
      (pixel) => patches.labels[pixel],
    );
  const isDrag = path.some((point) => distanceBetween(point, path[0]) >= LEAST_DRAG_PX);
  const stencil = stencilOf(mask, area);
  stamp(
    stencil,
    isDrag
      ? strokeRuns(path, radius)
      : maskOfPatches(patches, new Set([0, 2].flatMap(under).filter(Boolean).slice(0, 1))),
    Number(adds),
  );
  return runsOf(stencil);
}

/** A job: the mask grown or shrunk to the patches that it mostly covers, once the shade has changed. */
export function refitRegion({ pixels, mask }: MarkedDrawing, shade: Shade): Run[] {
  const patches = patchesOfShade(pixels, shade);
  return maskOfPatches(patches, patchesUnder(patches, mask));
}
