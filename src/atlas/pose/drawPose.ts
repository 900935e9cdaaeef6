// Draws art through its pose's mesh.
import { memoize } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import {
  areaOf,
  centreOf,
  cornersOf,
  distanceBetween,
  inset,
  intersection,
  rectAround,
} from '../../pixels/geometry';
import { withKernels } from '../../pixels/kernels';
import {
  createPixels,
  crop,
  paste,
  takePixels,
  wholeOf,
  type Pixels,
  type Point,
  type Rect,
} from '../../pixels/pixels';
import { visibleStencil } from '../../pixels/regions';
import { carried, ORIGIN } from '../../pixels/similarity';
import { regionsIn } from '../../pixels/stencils';
import {
  centroidOf,
  forEachRunIn,
  mapCorners,
  pointAt,
  sharesIn,
  signedAreaOf,
  type Triangle,
} from '../../pixels/triangles';
import { minus, plus, turnBetween } from '../../pixels/vectors';
import { pointsIn, type Covering } from './covering';
import { facetsOf } from './mesh';
import type { Pose } from './poseSchema';

/** A triangle of one picture, and where it goes. */
export interface Shard {
  readonly picture: Pixels;
  readonly from: Triangle;
  readonly to: Triangle;
}

/** Paint that was added beyond the mesh goes along with the nearest part of it. */
function strayShards(picture: Pixels, shards: readonly Shard[]): Shard[] {
  const stray = visibleStencil(picture);
  for (const { from } of shards)
    forEachRunIn(from, picture, (y, left, right) =>
      stray.data.fill(0, y * picture.width + left, y * picture.width + right),
    );
  if (shards.length === 0) return [];
  return regionsIn(stray).flatMap(({ runs, box }) => {
    const nearest = leastBy(shards, ({ from }) => distanceBetween(centroidOf(from), centreOf(box)));
    const [pivot, landed] = [centroidOf(nearest.from), centroidOf(nearest.to)];
    const step = { ...pivot, x: pivot.x + 1 };
    const across = minus(pointAt(nearest.to, sharesIn(nearest.from, step)), landed);
    const ratio = signedAreaOf(nearest.to) / signedAreaOf(nearest.from);
    const side = Math.sign(ratio);
    const by = {
      ...landed,
      scale: Math.sqrt(Math.abs(ratio)),
      angle: turnBetween({ x: side, y: 0 }, across),
      mirrored: side < 0,
    };

    const area = inset(box, -2);
    const own = createPixels(area.width, area.height);
    for (const [y, left, right] of runs)
      paste(own, crop(picture, { x: left, y, width: right - left, height: 1 }), left - area.x, y - area.y);
    const [a, b, c, d] = cornersOf(wholeOf(own));
    const halves: Triangle[] = [
      [a, b, c],
      [b, d, c],
    ];
    return halves.map((from) => ({
      picture: own,
      from,
      to: mapCorners(from, (corner) => carried(by, minus(plus(corner, area), pivot))),
    }));
  });
}

/** `pieces` are of the covering's size. `place` takes a posed point of the source to the result. */
export function shardsOf(
  covering: Covering,
  pieces: readonly Pixels[],
  pose: Pose,
  place: (point: Point) => Point,
): Shard[] {
  const inPicture = pointsIn(covering);
  const shards = facetsOf(pose)
    .filter(({ piece }) => pieces[piece])
    .map(({ rest, moved, piece }) => ({
      picture: pieces[piece],
      from: mapCorners(rest, inPicture),
      to: mapCorners(moved, place),
    }));
  return [
    ...shards,
    ...pieces.flatMap((piece) =>
      strayShards(
        piece,
        shards.filter(({ picture }) => picture === piece),
      ),
    ),
  ];
}

export function drawShards(shards: readonly Shard[], area: Rect, isCrisp: boolean): Pixels {
  return withKernels(({ drawRun }, bench) => {
    const [target, addressOf] = [
      bench.zeros(4 * areaOf(area)),
      memoize(({ data }: Pixels) => bench.put(data)),
    ];
    for (const { picture, from, to } of shards) {
      const onTarget = mapCorners(to, (corner) => minus(corner, area));
      const sourceOf = (x: number, y: number): Point => pointAt(from, sharesIn(onTarget, { x, y }));
      const [source, start] = [addressOf(picture), sourceOf(0.5, 0.5)];
      const [right, down] = [minus(sourceOf(1.5, 0.5), start), minus(sourceOf(0.5, 1.5), start)];
      forEachRunIn(onTarget, area, (row, first, end) =>
        drawRun(
          source,
          picture.width,
          picture.height,
          isCrisp,
          target + 4 * row * area.width,
          first,
          end,
          start.x,
          start.y,
          right.x,
          right.y,
          row * down.x,
          row * down.y,
        ),
      );
    }
    return takePixels(bench, target, area);
  });
}

/** No pose reaches further from the art's own place than twice its size. A damaged one is cut off there. */
export function areaRound(shards: readonly Shard[], atRest: Rect, window?: Rect): Rect {
  const within = window ?? inset(atRest, -2 * Math.max(atRest.width, atRest.height));
  return (
    (shards.length > 0 && intersection(rectAround(shards.flatMap(({ to }) => to)), within)) || {
      ...ORIGIN,
      width: 1,
      height: 1,
    }
  );
}
