// Draws pixel art through its pose's mesh, and mends the lines that turning it would break.
import { memoize } from 'es-toolkit';
import { groupBy } from '../../helpers/lists';
import { pixelAt } from '../../pixels/depths';
import { bottomOf, inset, rightOf } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Point, type Rect } from '../../pixels/pixels';
import { forEachRunIn, pointAt, sharesIn } from '../../pixels/triangles';
import { minus } from '../../pixels/vectors';
import { pointsIn, type Covering } from './covering';
import { areaRound, shardsOf, type Shard } from './drawPose';
import { withOutlineOf } from './mendOutline';
import type { Pose } from './poseSchema';
import { drawLink, thinLinesOf, type ThinLines } from './thinLines';

/** Draws the links of one picture where its shards take them. */
function drawLinks(target: Pixels, corner: Point, shards: readonly Shard[], links: ThinLines['links']): void {
  const [{ picture }] = shards;
  const shardOver = new Map<number, Shard>();
  const linked = new Set(links.map(({ to }) => pixelAt(picture, to)));
  for (const shard of shards)
    forEachRunIn(shard.from, picture, (y, first, end) => {
      for (let pixel = y * picture.width + first; pixel < y * picture.width + end; pixel++)
        if (linked.has(pixel)) shardOver.set(pixel, shard);
    });
  const landingOf = (point: Point): Point | undefined => {
    const shard = shardOver.get(pixelAt(picture, point));
    return shard && minus(pointAt(shard.to, sharesIn(shard.from, point)), corner);
  };
  for (const { from, to, colour } of links) {
    const [start, end] = [landingOf(from), landingOf(to)];
    if (start && end) drawLink(target, start, end, colour);
  }
}

/** Draws shards of pixel art in `area`. */
export type Sample = (shards: readonly Shard[], area: Rect) => Pixels;

function drawBlocks(shards: readonly Shard[], area: Rect, sample: Sample): Pixels {
  const linesOf = memoize(thinLinesOf);
  const target = sample(
    shards.map((shard) => ({ ...shard, picture: linesOf(shard.picture).solids })),
    area,
  );
  for (const [picture, own] of groupBy(shards, ({ picture }) => picture))
    drawLinks(target, area, own, linesOf(picture).links);
  return target;
}

interface PosedBlocks {
  readonly pixels: Pixels;
  /** By how many blocks it has grown on every side. */
  readonly margin: number;
}

/** Poses pixel art on its own grid, in its own colours. */
export function posedBlocks(
  blocks: Covering,
  pieces: readonly Pixels[],
  pose: Pose,
  sample: Sample,
): PosedBlocks {
  const whole = wholeOf(blocks.pixels);
  const shards = shardsOf(blocks, pieces, pose, pointsIn(blocks));
  const reach = areaRound(shards, whole);
  const margin =
    1 + Math.max(0, -reach.x, -reach.y, rightOf(reach) - whole.width, bottomOf(reach) - whole.height);
  return { pixels: withOutlineOf(blocks.pixels, drawBlocks(shards, inset(whole, -margin), sample)), margin };
}
