// Triangles that cover every visible pixel of a picture, joined only where art crosses from one to the next.
import Delaunator from 'delaunator';
import { range, sortBy, uniq } from 'es-toolkit';
import { MESH_STEPS } from '../../../atlas/pose/mesh';
import { leastBy } from '../../../helpers/lists';
import { centreOfPixel, depthsOf, valueAt } from '../../../pixels/depths';
import { distanceBetween } from '../../../pixels/geometry';
import type { Pixels, Point } from '../../../pixels/pixels';
import { inverted, visibleStencil, type Stencil } from '../../../pixels/regions';
import { centroidOf, forEachRunIn, type Triangle } from '../../../pixels/triangles';
import { minus, plus, times, turnBetween, unitOf } from '../../../pixels/vectors';
import { holdsAlong, onRing, outlinesOf } from '../outlines';

export type Corners = readonly [number, number, number];

interface Mesh {
  readonly points: readonly Point[];
  readonly triangles: readonly {
    readonly corners: Corners;
    readonly pixel: number;
    readonly filled: number;
  }[];
}

/** In sketch pixels. Points in a gap are closer, so that the edges between them stay in it. */
const SPACING = { inner: 10, rim: 7, gap: 3.5 };
const RIM_CLEARANCE = 2.5;
/** Fainter art may be parted without anyone seeing. */
export const LEAST_JOINING_ALPHA = 96;

/** Points just outside the art. In a narrow gap they are on its middle, and both sides share them. */
function rimPoints(figure: Stencil): { point: Point; spacing: number }[] {
  const clear = depthsOf(inverted(figure));
  const steps = range(2, 4 * RIM_CLEARANCE + 1).map((quarters) => quarters / 4);
  return outlinesOf(figure).flatMap((ring) =>
    ring.map((edge, at) => {
      const along = unitOf(minus(onRing(ring, at + 2), onRing(ring, at - 2)));
      const out = (far: number): Point => plus(edge, times({ x: -along.y, y: along.x }, far));
      const across = steps.map((far) => 2 * far).find((far) => valueAt(figure, out(far)) > 0);
      const point = across
        ? out((across - 0.25) / 2)
        : out(leastBy(steps, (far) => -valueAt(clear, out(far)) - 0.01 * far));
      const bend = Math.abs(
        turnBetween(minus(edge, onRing(ring, at - 4)), minus(onRing(ring, at + 4), edge)),
      );
      return { point, spacing: across || bend > 35 ? SPACING.gap : SPACING.rim };
    }),
  );
}

function innerPoints(figure: Stencil): { point: Point; spacing: number }[] {
  const [depths, step] = [depthsOf(figure), SPACING.inner];
  return range(0, figure.height, Math.round(0.87 * step))
    .flatMap((y, row) => range((step * (row % 2)) / 2, figure.width, step).map((x) => ({ x, y })))
    .filter((point) => valueAt(depths, point) > 2)
    .map((point) => ({ point, spacing: SPACING.gap }));
}

/** Each is kept if none before it is within its spacing. They are rounded as they will be stored. */
function spacedOut(wanted: readonly { point: Point; spacing: number }[]): Point[] {
  const kept: Point[] = [];
  for (const { point, spacing } of wanted)
    if (!kept.findLast(({ x, y }) => (x - point.x) ** 2 + (y - point.y) ** 2 < spacing ** 2))
      kept.push({
        x: Math.round(point.x * MESH_STEPS) / MESH_STEPS,
        y: Math.round(point.y * MESH_STEPS) / MESH_STEPS,
      });
  return kept;
}

/** How many visible pixels a triangle covers, and the one of them that is nearest its middle. */
function coverOf(triangle: Triangle, figure: Stencil): { pixel: number; filled: number } {
  const covered: number[] = [];
  forEachRunIn(triangle, figure, (y, from, to) =>
    covered.push(
      ...range(y * figure.width + from, y * figure.width + to).filter((pixel) => figure.data[pixel]),
    ),
  );
  const middle = centroidOf(triangle);
  return {
    filled: covered.length,
    pixel: leastBy([-1, ...covered], (pixel) =>
      pixel < 0 ? Infinity : distanceBetween(centreOfPixel(figure, pixel), middle),
    ),
  };
}

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

export function buildMesh(picture: Pixels): Mesh {
  const [figure, solid] = [visibleStencil(picture), visibleStencil(picture, LEAST_JOINING_ALPHA)];
  const sites = spacedOut([...sortBy(rimPoints(figure), ['spacing']), ...innerPoints(figure)]);
  const { triangles: siteOf, halfedges } = new Delaunator(
    Float64Array.from(sites.flatMap(({ x, y }) => [x, y])),
  );
  const siteAt = (corner: number): Point => sites[siteOf[corner]];
  const covers = range(0, siteOf.length, 3).map((first) =>
    coverOf([siteAt(first), siteAt(first + 1), siteAt(first + 2)], figure),
  );
  const isKept = (corner: number): boolean => corner >= 0 && covers[Math.floor(corner / 3)].filled > 0;

  // Corners on one site become one point only across an edge that has art on it, so an arm is free of the body beside it.
  const parents = range(siteOf.length);
  const rootOf = (corner: number): number =>
    parents[corner] === corner ? corner : (parents[corner] = rootOf(parents[corner]));
  halfedges.forEach((opposite, corner) => {
    if (opposite < corner || !isKept(corner) || !isKept(opposite)) return;
    const [from, to] = [siteAt(corner), siteAt(opposite)];
    const isFaint = [corner, opposite].some((each) => !solid.data[covers[Math.floor(each / 3)].pixel]);
    if (holdsAlong(from, to, (point) => !valueAt(isFaint ? figure : solid, point))) return;
    parents[rootOf(corner)] = rootOf(nextCorner(opposite));
    parents[rootOf(opposite)] = rootOf(nextCorner(corner));
  });

  // From the top down, neighbours have near numbers, which keeps the solver's matrix narrow.
  const roots = uniq(range(siteOf.length).filter(isKept).map(rootOf)).sort(
    (a, b) => siteAt(a).y - siteAt(b).y,
  );
  const numbers = new Map(roots.map((root, at) => [root, at]));
  const pointOf = (corner: number): number => numbers.get(rootOf(corner)) ?? 0;
  return {
    points: roots.map(siteAt),
    triangles: covers.flatMap((cover, at) =>
      cover.filled > 0
        ? [{ ...cover, corners: [pointOf(3 * at), pointOf(3 * at + 2), pointOf(3 * at + 1)] as const }]
        : [],
    ),
  };
}
