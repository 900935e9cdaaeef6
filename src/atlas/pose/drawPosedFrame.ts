// A posed frame is drawn in three jobs. A drawing is prepared once, parted once for each rig, and then drawn in each pose.
import { cornersOf, inset, rectAround, shifted } from '../../pixels/geometry';
import { blockSizeOf } from '../../pixels/pixelArt';
import { boundsOf, wholeOf, type Pixels, type Point, type Rect } from '../../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../../pixels/resample';
import { minus, plus, times } from '../../pixels/vectors';
import { asSpriteCounts, drawSprite, withinPixel, type Drawing, type Sprite } from '../drawing';
import { placedPoint } from '../frameSpace';
import type { Placement } from '../project';
import { colouredArt, placedBlocks } from '../style/drawStyle';
import type { Prepared } from './covering';
import { areaRound, drawShards, shardsOf } from './drawPose';
import { piecesIn, type Parted } from './partDrawing';
import { posedBlocks, type Sample } from './posedBlocks';
import type { Pose } from './poseSchema';
import { sampleBlocks } from './sampleBlocks';

/** `area` is the part of the source that the art covers. */
export type PosedTreatment = Omit<Drawing, 'art'> & { readonly area: Rect };

const OVERSAMPLING = 2;

/** The size in source pixels of the blocks that a pose must keep to. Null for art that has none, or is shown too small for them to matter. */
export function gridBlockOf(art: Pixels, { crisp, scale }: Placement): number | null {
  const block = blockSizeOf(art);
  return crisp ? (block ?? 1) : block && block * scale > 0.99 ? block : null;
}

export function prepareForPosing(art: Pixels, treatment: PosedTreatment): Prepared {
  const { area, placement, snap } = treatment;
  const { pixels, part } = colouredArt(art, treatment);
  if (snap) return { pixels, area: shifted(part, area.x, area.y), softness: 0, spread: 1 };

  const [block, tight] = [gridBlockOf(art, placement), boundsOf(art) ?? wholeOf(art)];
  const scale = block ? 1 / block : Math.min(1, OVERSAMPLING * placement.scale);
  const kept = inset(tight, block ? 0 : -Math.ceil(2 / placement.scale));
  const size = { width: Math.ceil(kept.width * scale), height: Math.ceil(kept.height * scale) };
  const mapping = { ...size, x: -kept.x * scale, y: -kept.y * scale, scale };
  const [spread, width] = [Math.max(1, 1 / placement.scale), size.width / scale];
  return {
    pixels: block ? resampleNearest(pixels, mapping) : resampleSmooth(pixels, mapping, spread),
    area: { x: area.x + kept.x, y: area.y + kept.y, width, height: size.height / scale },
    softness: block ? 0 : Math.max(1, size.width / width / placement.scale),
    spread,
  };
}

export const drawPosedFrame = (art: Parted, pose: Pose, treatment: PosedTreatment): Sprite =>
  drawPieces(art, piecesIn(art, pose), pose, treatment, sampleBlocks);

export function drawPieces(
  art: Prepared,
  pieces: readonly Pixels[],
  pose: Pose,
  { area, placement, snap, window }: PosedTreatment,
  sample: Sample,
): Sprite {
  if (art.softness > 0) {
    const place = (point: Point): Point => placedPoint(placement, area, point);
    const shards = shardsOf(art, pieces, pose, place);
    const drawn = areaRound(shards, rectAround(cornersOf(art.area).map(place)), window);
    return { pixels: drawShards(shards, drawn, false), offset: { x: drawn.x, y: drawn.y } };
  }
  const [{ pixels, margin }, part] = [
    posedBlocks(art, pieces, pose, sample),
    shifted(art.area, -area.x, -area.y),
  ];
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
