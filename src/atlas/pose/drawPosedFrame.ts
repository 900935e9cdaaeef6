// A posed frame is drawn in two jobs. The first does all that does not depend on the pose, once for every frame of a drawing.
import { inset, shifted } from '../../pixels/geometry';
import { blockSizeOf } from '../../pixels/pixelArt';
import { boundsOf, wholeOf, type Pixels, type Rect } from '../../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../../pixels/resample';
import { minus, plus, times } from '../../pixels/vectors';
import { asSpriteCounts, drawSprite, withinPixel, type Drawing, type Sprite } from '../drawing';
import { placedPoint } from '../frameSpace';
import type { Placement } from '../project';
import { colouredArt, placedBlocks } from '../style/drawStyle';
import { drawPosed, type Covering } from './drawPose';
import { posedBlocks } from './posedBlocks';
import type { Pose } from './poseSchema';

/** `area` is the part of the source that the art covers. */
export type PosedTreatment = Omit<Drawing, 'art'> & { readonly area: Rect };

/**
 * Art that is ready to be posed. Pixel art has one pixel for each block. Smooth art has been through the one filter
 * that shrinks it, at full size, and is kept at twice the fineness that it will be drawn at, so that it can be read anywhere.
 */
export interface Prepared extends Covering {
  readonly isBlocks: boolean;
}

const OVERSAMPLING = 2;

/** The size in source pixels of the blocks that a pose must keep to. Null for art that has none, or is shown too small for them to matter. */
export function gridBlockOf(art: Pixels, { crisp, scale }: Placement): number | null {
  const block = blockSizeOf(art);
  return crisp ? (block ?? 1) : block && block * scale > 0.99 ? block : null;
}

export function prepareForPosing(art: Pixels, treatment: PosedTreatment): Prepared {
  const { area, placement, snap } = treatment;
  const { pixels, part } = colouredArt(art, treatment);
  if (snap) return { pixels, area: shifted(part, area.x, area.y), isBlocks: true };

  const [block, tight] = [gridBlockOf(art, placement), boundsOf(art) ?? wholeOf(art)];
  const scale = block ? 1 / block : Math.min(1, OVERSAMPLING * placement.scale);
  const kept = inset(tight, block ? 0 : -Math.ceil(2 / placement.scale));
  const size = { width: Math.ceil(kept.width * scale), height: Math.ceil(kept.height * scale) };
  const mapping = { ...size, x: -kept.x * scale, y: -kept.y * scale, scale };
  return {
    pixels: block
      ? resampleNearest(pixels, mapping)
      : resampleSmooth(pixels, mapping, Math.max(1, 1 / placement.scale)),
    area: { x: area.x + kept.x, y: area.y + kept.y, width: size.width / scale, height: size.height / scale },
    isBlocks: !!block,
  };
}

export function drawPosedFrame(
  art: Prepared,
  pose: Pose,
  { area, placement, snap, window }: PosedTreatment,
): Sprite {
  if (!art.isBlocks)
    return drawPosed(art, pose, (point) => placedPoint(placement, area, point), placement.scale, window);
  const [{ pixels, margin }, part] = [posedBlocks(art, pose), shifted(art.area, -area.x, -area.y)];
  if (snap) return placedBlocks(pixels, part, area, placement, snap.block, margin);

  // The same room all round keeps the middle, which a frame turns about, where it was.
  const block = Math.round(art.area.width / art.pixels.width);
  const room = block * margin;
  const posed = resampleNearest(pixels, { ...inset(area, -room), x: part.x, y: part.y, scale: block });
  const widened = {
    ...placement,
    ...minus(placement, times({ x: room, y: room * (placement.stretch ?? 1) }, placement.scale)),
    crisp: true,
  };
  const sprite = drawSprite(posed, withinPixel(widened), window && asSpriteCounts(window, widened));
  return { ...sprite, offset: plus(sprite.offset, { x: Math.floor(widened.x), y: Math.floor(widened.y) }) };
}
