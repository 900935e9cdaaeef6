// A drawing at the one size that rigs are found, stored and solved in.
import { clamp } from 'es-toolkit';
import { gridBlockOf } from '../../atlas/pose/drawPosedFrame';
import type { Rig } from '../../atlas/pose/poseSchema';
import { artRect, type Recipe } from '../../atlas/project';
import { roundTo } from '../../helpers/numbers';
import { bottomOf, rightOf } from '../../pixels/geometry';
import { boundsOf, VISIBLE_ALPHA, wholeOf, type Pixels } from '../../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../../pixels/resample';

/** The figure's longer side. */
export const SKETCH_PX = 240;
const MARGIN_PX = 6;

export interface Sketch {
  readonly pixels: Pixels;
  readonly space: Rig['space'];
  /** The size of one drawn pixel, if it is pixel art. */
  readonly block?: number;
}

/** A job. A rig that is there already has its `space`. */
export function sketchOf(
  art: Pixels,
  frame: Pick<Recipe, 'art' | 'placement'>,
  given?: Rig['space'],
): Sketch {
  const origin = artRect(frame.art);
  const box = boundsOf(art, VISIBLE_ALPHA) ?? wholeOf(art);
  const fitting = roundTo(SKETCH_PX / Math.max(box.width, box.height), 5);
  const margin = Math.ceil(MARGIN_PX / fitting);
  const space = given ?? { x: origin.x + box.x - margin, y: origin.y + box.y - margin, scale: fitting };
  const [{ scale }, block] = [space, gridBlockOf(art, frame.placement)];
  const [x, y] = [(origin.x - space.x) * scale, (origin.y - space.y) * scale];
  const sideTo = (edge: number): number => clamp(Math.ceil(edge) + MARGIN_PX, 1, 2 * SKETCH_PX);
  const size = { width: sideTo(x + rightOf(box) * scale), height: sideTo(y + bottomOf(box) * scale) };
  const resample = block && block * scale > 1.5 ? resampleNearest : resampleSmooth;
  return { pixels: resample(art, { ...size, x, y, scale }), space, ...(block && { block: block * scale }) };
}
