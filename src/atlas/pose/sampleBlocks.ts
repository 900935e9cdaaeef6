// Turns pixel art as RotSprite does, by sampling a finer copy, and then joins the lines that still broke.
import { memoize } from 'es-toolkit';
import { shifted } from '../../pixels/geometry';
import { createPixels, words, type Pixels, type Rect } from '../../pixels/pixels';
import { mapCorners } from '../../pixels/triangles';
import { times } from '../../pixels/vectors';
import { drawShards, type Shard } from './drawPose';

const FINENESS = 4;
/** In blocks: where else to look for a line that a sample has just missed. */
const NUDGES = [
  [0.45, 0],
  [-0.45, 0],
  [0, 0.45],
  [0, -0.45],
];
/** Of a pixel's eight neighbours. */
const MOST_OF_A_LINE = 4;

/** At twice its size, in its own colours, with its stairs made slopes (EPX; Johnston, 1992). */
function doubled(blocks: Pixels): Pixels {
  const { width, height } = blocks;
  const finer = createPixels(2 * width, 2 * height);
  const [from, to] = [words(blocks), words(finer)];
  const at = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? from[y * width + x] : 0;
  for (let y = 0; y < 2 * height; y++)
    for (let x = 0; x < 2 * width; x++) {
      const column = x >> 1,
        row = y >> 1,
        across = x % 2 ? 1 : -1,
        down = y % 2 ? 1 : -1;
      const beside = at(column + across, row);
      const isSlope =
        beside === at(column, row + down) &&
        beside !== at(column, row - down) &&
        beside !== at(column - across, row);
      to[y * 2 * width + x] = isSlope ? beside : at(column, row);
    }
  return finer;
}

/** Each block keeps its middle, so that art at rest is drawn as it is. */
function refined(blocks: Pixels): Pixels {
  const finer = doubled(doubled(blocks));
  const colours = words(finer);
  words(blocks).forEach((colour, pixel) => {
    const corner = FINENESS * (Math.floor(pixel / blocks.width) * finer.width + (pixel % blocks.width));
    for (const row of [1, 2])
      colours.fill(colour, corner + row * finer.width + 1, corner + row * finer.width + 3);
  });
  return finer;
}

/** Whether `colour` at this pixel would join two ends of a thin line. */
function bridges(colours: Uint32Array, width: number, pixel: number, colour: number): boolean {
  const has = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1].map(
    (step) => colours[pixel + step] === colour,
  );
  // Two that lie beside the pixel touch each other across its corner.
  const joined = has.map((isOwn, at) => isOwn || (at % 2 === 1 && has[at - 1] && has[(at + 1) % 8]));
  const runs = joined.filter((isOwn, at) => isOwn && !joined[(at + 7) % 8]).length;
  return runs > 1 && has.filter(Boolean).length <= MOST_OF_A_LINE;
}

export function sampleBlocks(shards: readonly Shard[], area: Rect): Pixels {
  const finerOf = memoize(refined);
  const finer = shards.map(({ picture, from, to }) => ({
    picture: finerOf(picture),
    from: mapCorners(from, (corner) => times(corner, FINENESS)),
    to,
  }));
  const target = drawShards(finer, area, true);
  const colours = words(target);
  for (const [x, y] of NUDGES)
    words(drawShards(shards, shifted(area, x, y), true)).forEach((colour, pixel) => {
      const own = colours[pixel];
      if (
        colour !== 0 &&
        colour !== own &&
        bridges(colours, area.width, pixel, colour) &&
        !bridges(colours, area.width, pixel, own)
      )
        colours[pixel] = colour;
    });
  return target;
}
