// The heavy steps of rendering a frame. They are pure, so that they can run in any worker.
import { removeBackground } from '../pixels/background/removeBackground';
import { decodeImage } from '../pixels/codecs';
import { clearHiddenColour, crop, mirror, type Bytes, type Pixels } from '../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../pixels/resample';
import { applyTouches } from '../pixels/touches';
import type { Art, Placement } from './project';

/** Smoothing spreads an edge by up to this many source pixels. */
const FILTER_REACH = 2;

/** Scaled art, and how far it reaches above and left of the whole pixel that its placement starts in. */
export interface Sprite {
  readonly pixels: Pixels;
  readonly padding: number;
}

/** A placement without its whole-pixel offset: moving a frame does not change its sprite. */
export function poseOf(placement: Placement): Placement {
  const fraction = (value: number): number => Number((value - Math.floor(value)).toFixed(4));
  return { ...placement, x: fraction(placement.x), y: fraction(placement.y) };
}

/** True when the art goes into its cell pixel for pixel. */
export function isPlainCopy({ x, y, scale }: Placement): boolean {
  return scale === 1 && Number.isInteger(x) && Number.isInteger(y);
}

export function drawSprite(art: Pixels, pose: Placement): Sprite {
  const facing = pose.flipped ? mirror(art) : art;
  if (isPlainCopy(pose)) return { pixels: facing, padding: 0 };
  const padding = pose.crisp ? 0 : Math.ceil(FILTER_REACH * Math.max(1, pose.scale));
  const mapping = {
    scale: pose.scale,
    x: pose.x + padding,
    y: pose.y + padding,
    width: Math.ceil(art.width * pose.scale + pose.x) + 2 * padding,
    height: Math.ceil(art.height * pose.scale + pose.y) + 2 * padding,
  };
  return { pixels: (pose.crisp ? resampleNearest : resampleSmooth)(facing, mapping), padding };
}

export function cutArt(picture: Pixels, art: Art): Pixels {
  const pixels = crop(picture, art.crop);
  if (art.background) removeBackground(pixels, art.background);
  if (art.touches) applyTouches(pixels, art.crop, picture, art.touches);
  clearHiddenColour(pixels);
  return pixels;
}

/** Decodes a source once for all the art that comes from it. */
export async function loadArt(source: Bytes, name: string, arts: readonly Art[]): Promise<Pixels[]> {
  const picture = await decodeImage(source, name);
  return arts.map((art) => cutArt(picture, art));
}
