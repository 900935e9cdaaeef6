// A drawing at the one size that rigs are found, stored and solved in.
import { clamp, range } from 'es-toolkit';
import type { Sprite } from '../../atlas/drawing';
import { gridBlockOf } from '../../atlas/pose/drawPosedFrame';
import { toSketch } from '../../atlas/pose/mesh';
import type { Rig } from '../../atlas/pose/poseSchema';
import { artRect, type Recipe } from '../../atlas/project';
import { roundTo } from '../../helpers/numbers';
import { pixelAt } from '../../pixels/depths';
import { bottomOf, rightOf } from '../../pixels/geometry';
import { boundsOf, crop, VISIBLE_ALPHA, wholeOf, words, type Pixels } from '../../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../../pixels/resample';

/** The figure's longer side. */
export const SKETCH_PX = 240;
const MARGIN_PX = 6;

export interface Sketch {
  readonly pixels: Pixels;
  readonly space: Rig['space'];
  /** The pictures of the rig's layers, each of the same size. */
  readonly layers?: readonly Pixels[];
  /** The size of one drawn pixel, if it is pixel art. */
  readonly block?: number;
}

/** Blocks that touch only at a corner are one line to the eye, and the mesh must not part them. */
function withCornersJoined(blocks: Pixels, radius: number): Pixels {
  const joined = crop(blocks, wholeOf(blocks));
  const [drawn, written] = [words(blocks), words(joined)];
  const colourAt = (x: number, y: number): number => drawn[pixelAt(blocks, { x, y })] ?? 0;
  for (let y = 1; y < blocks.height; y++)
    for (let x = 1; x < blocks.width; x++) {
      const falling = [colourAt(x - 1, y - 1), colourAt(x, y)];
      const rising = [colourAt(x - 1, y), colourAt(x, y - 1)];
      const [line, gaps] = falling[0] ? [falling, rising] : [rising, falling];
      if (!line.every(Boolean) || gaps.some(Boolean)) continue;
      for (const dy of range(-radius, radius))
        for (const dx of range(-radius, radius))
          written[pixelAt(blocks, { x: x + dx, y: y + dy })] ||= line[0];
    }
  return joined;
}

/** A job. A rig that is there already has its `space`. */
export function sketchOf(
  art: Pixels,
  frame: Pick<Recipe, 'art' | 'placement'>,
  given?: Rig['space'],
  layers: readonly Sprite[] = [],
): Sketch {
  const origin = artRect(frame.art);
  const box = boundsOf(art, VISIBLE_ALPHA) ?? wholeOf(art);
  const fitting = roundTo(SKETCH_PX / Math.max(box.width, box.height), 5);
  const margin = Math.ceil(MARGIN_PX / fitting);
  const space = given ?? { x: origin.x + box.x - margin, y: origin.y + box.y - margin, scale: fitting };
  const [{ scale }, block] = [space, gridBlockOf(art, frame.placement)];
  const { x, y } = toSketch(space, origin);
  const sideTo = (edge: number): number => clamp(Math.ceil(edge) + MARGIN_PX, 1, 2 * SKETCH_PX);
  const size = { width: sideTo(x + rightOf(box) * scale), height: sideTo(y + bottomOf(box) * scale) };
  const sketched = ({ pixels, offset }: Sprite): Pixels => {
    const mapping = { ...size, ...toSketch(space, offset), scale };
    return block && block * scale > 1.5
      ? withCornersJoined(resampleNearest(pixels, mapping), Math.ceil((block * scale) / 4))
      : resampleSmooth(pixels, mapping);
  };
  return {
    pixels: sketched({ pixels: art, offset: origin }),
    space,
    ...(layers.length > 0 && { layers: layers.map(sketched) }),
    ...(block && { block: block * scale }),
  };
}
