// Draws pixel art through its pose's mesh, and mends the lines that turning it would break.
import { groupBy } from '../../helpers/lists';
import { pixelAt } from '../../pixels/depths';
import { bottomOf, inset, rightOf } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Point, type Rect } from '../../pixels/pixels';
import { forEachRunIn, pointAt, sharesIn } from '../../pixels/triangles';
import { minus } from '../../pixels/vectors';
import { areaRound, drawShards, pointsIn, shardsOf, type Covering, type Shard } from './drawPose';
import { withOutlineOf } from './mendOutline';
import type { Pose } from './poseSchema';
import { drawLink, thinLinesOf } from './thinLines';

/** Where the middle of each of the picture's pixels goes. */
function landingsIn(picture: Pixels, shards: readonly Shard[]): Map<number, Point> {
  const landings = new Map<number, Point>();
  for (const { from, to } of shards)
    forEachRunIn(from, picture, (y, first, end) => {
      for (let x = first; x < end; x++)
        landings.set(y * picture.width + x, pointAt(to, sharesIn(from, { x: x + 0.5, y: y + 0.5 })));
    });
  return landings;
}

function drawBlocks(shards: readonly Shard[], area: Rect): Pixels {
  const byPicture = groupBy(shards, ({ picture }) => picture);
  const lines = new Map([...byPicture.keys()].map((picture) => [picture, thinLinesOf(picture)]));
  const solid = shards.map((shard) => ({
    ...shard,
    picture: lines.get(shard.picture)?.solids ?? shard.picture,
  }));
  const target = drawShards(solid, area, true);
  for (const [picture, { links }] of lines) {
    const landings = links.length > 0 ? landingsIn(picture, byPicture.get(picture) ?? []) : undefined;
    for (const { from, to, colour } of links) {
      const [start, end] = [from, to].map((point) => landings?.get(pixelAt(picture, point)));
      if (start && end) drawLink(target, minus(start, area), minus(end, area), colour);
    }
  }
  return target;
}

interface PosedBlocks {
  readonly pixels: Pixels;
  /** By how many blocks it has grown on every side. */
  readonly margin: number;
}

/** Poses pixel art on its own grid, in its own colours. */
export function posedBlocks(blocks: Covering, pose: Pose): PosedBlocks {
  const whole = wholeOf(blocks.pixels);
  const shards = shardsOf(blocks, pose, pointsIn(blocks), 0);
  const reach = areaRound(shards, whole);
  const margin =
    1 + Math.max(0, -reach.x, -reach.y, rightOf(reach) - whole.width, bottomOf(reach) - whole.height);
  return { pixels: withOutlineOf(blocks.pixels, drawBlocks(shards, inset(whole, -margin))), margin };
}
