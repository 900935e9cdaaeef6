// A pose's stored mesh, and where it takes a point of the drawing.
import { base64 } from '@scure/base';
import { chunk, mean, minBy } from 'es-toolkit';
import { dot } from '../../helpers/numbers';
import { perObject } from '../../helpers/perObject';
import { centreOf, distanceBetween, turnedAbout } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { centroidOf, pointAt, sharesIn, type Triangle } from '../../pixels/triangles';
import { minus, plus } from '../../pixels/vectors';
import type { Pose, Rig } from './poseSchema';

/** Places and angles are stored in these fractions of a sketch pixel, and of a degree. */
export const MESH_STEPS = 32;

/** One triangle of a mesh, in source pixels. */
interface Facet {
  readonly rest: Triangle;
  readonly moved: Triangle;
  /** The degrees that each corner has turned. */
  readonly turns: readonly number[];
  /** Which of the rig's pieces it shows. */
  readonly piece: number;
}

/** As base64 of little-endian 16-bit integers: a pet holds some 300,000 of them. */
export const pack = (numbers: readonly number[]): string =>
  base64.encode(new Uint8Array(Int16Array.from(numbers, Math.round).buffer));

function unpack(text: string): number[] {
  const bytes = base64.decode(text);
  return [...new Int16Array(bytes.buffer, 0, bytes.length >> 1)];
}

export const toSketch = ({ x, y, scale }: Rig['space'], point: Point): Point => ({
  x: (point.x - x) * scale,
  y: (point.y - y) * scale,
});
export const fromSketch = ({ x, y, scale }: Rig['space'], point: Point): Point => ({
  x: x + point.x / scale,
  y: y + point.y / scale,
});

/** From the back to the front. */
export const facetsOf = perObject(({ rig, mesh, moved }: Pose): Facet[] => {
  const inSource = ([x, y]: number[]): Point =>
    fromSketch(rig.space, { x: x / MESH_STEPS, y: y / MESH_STEPS });
  const placed = chunk(unpack(moved), 3);
  const [before, after] = [chunk(unpack(mesh.points), 2).map(inSource), placed.map(inSource)];
  return chunk(unpack(mesh.triangles), 4)
    .filter(([a, b, c]) => [a, b, c].every((at) => before[at] && after[at]))
    .map(([a, b, c, piece]) => ({
      rest: [before[a], before[b], before[c]],
      moved: [after[a], after[b], after[c]],
      turns: [a, b, c].map((at) => placed[at][2] / MESH_STEPS),
      piece,
    }));
});

/** In sketch pixels. */
const TILE_PX = 8;

type Side = 'rest' | 'moved';

/** For each tile that has been asked about: the facets that reach into it, and the nearest one. */
const tilesOf = perObject<Pose, Map<string, { over: Facet[]; nearest: Facet | undefined }>>(() => new Map());

/** The foremost facet that holds the point, or else one near it. A retouch asks this of every pixel. */
function facetAt(pose: Pose, side: Side, point: Point): Facet | undefined {
  const size = TILE_PX / pose.rig.space.scale;
  const [column, row] = [Math.floor(point.x / size), Math.floor(point.y / size)];
  const [tiles, key] = [tilesOf(pose), `${side} ${column} ${row}`];
  let tile = tiles.get(key);
  if (!tile) {
    const area = { x: column * size, y: row * size, width: size, height: size };
    const near = facetsOf(pose).map((facet) => ({
      facet,
      gap: distanceBetween(centroidOf(facet[side]), centreOf(area)),
    }));
    const reaches = ({ facet }: (typeof near)[number]): boolean =>
      (['x', 'y'] as const).every(
        (axis) =>
          facet[side].some((corner) => corner[axis] >= area[axis]) &&
          facet[side].some((corner) => corner[axis] <= area[axis] + size),
      );
    tiles.set(
      key,
      (tile = {
        over: near.filter(reaches).map(({ facet }) => facet),
        nearest: minBy(near, ({ gap }) => gap)?.facet,
      }),
    );
  }
  return (
    tile.over.findLast((facet) => sharesIn(facet[side], point).every((share) => share >= 0)) ?? tile.nearest
  );
}

/** Where a point of the drawing goes, or with `moved`, where it came from, and by how many degrees it turned on the way. */
export function throughPose(pose: Pose | undefined, from: Side, point: Point): Point & { turn: number } {
  const facet = pose && facetAt(pose, from, point);
  if (!facet) return { ...point, turn: 0 };
  const [to, way] = from === 'rest' ? [facet.moved, 1] : [facet.rest, -1];
  const shares = sharesIn(facet[from], point);
  if (shares.every((share) => share >= 0))
    return { ...pointAt(to, shares), turn: way * dot(facet.turns, shares) };
  const [turn, pivot, landed] = [way * mean(facet.turns), centroidOf(facet[from]), centroidOf(to)];
  return { ...turnedAbout(plus(landed, minus(point, pivot)), landed, turn), turn };
}
