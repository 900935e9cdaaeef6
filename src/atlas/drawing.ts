// The heavy steps of rendering a frame. They are pure, so that they can run in any worker.
import { range } from 'es-toolkit';
import { inset, rectAround } from '../pixels/geometry';
import { mirror, type Pixels, type Point } from '../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../pixels/resample';
import { warp, type PullBack } from '../pixels/warp';
import { turnedPoint, unturnedPoint } from './frameSpace';
import type { Placement } from './project';

/** Smoothing spreads an edge by up to this many source pixels. */
const FILTER_REACH = 2;

/** Scaled art, and where it starts, counted from the whole pixel that its placement starts in. */
export interface Sprite {
  readonly pixels: Pixels;
  readonly offset: Point;
}

/** A placement without its whole-pixel offset: moving a frame does not change its sprite. */
export function withinPixel(placement: Placement): Placement {
  const fraction = (value: number): number => Number((value - Math.floor(value)).toFixed(4));
  return { ...placement, x: fraction(placement.x), y: fraction(placement.y) };
}

/** True when the art goes into its cell pixel for pixel. */
export function isPlainCopy({ x, y, scale, rotation, bend }: Placement): boolean {
  return !rotation && !bend && scale === 1 && Number.isInteger(x) && Number.isInteger(y);
}

export function drawSprite(art: Pixels, pose: Placement): Sprite {
  const { rotation, bend, ...plain } = pose;
  const upright = drawUpright(art, plain);
  if (!rotation && !bend) return upright;
  const rect = { x: pose.x, y: pose.y, width: art.width * pose.scale, height: art.height * pose.scale };
  const [{ offset }, { crisp }] = [upright, pose];
  // A bend bows the sides out, so corners alone would not bound it.
  const outline = range(9).flatMap((step) =>
    [0, upright.pixels.width].map((x) => ({
      x: offset.x + x,
      y: offset.y + (step * upright.pixels.height) / 8,
    })),
  );
  const area = inset(rectAround(outline.map((point) => turnedPoint(pose, rect, point))), bend ? -2 : 0);
  const pullBack: PullBack = (across, down) => {
    const point = unturnedPoint(pose, rect, { x: across + area.x, y: down + area.y });
    return { x: point.x - offset.x, y: point.y - offset.y };
  };
  return { pixels: warp(upright.pixels, area, pullBack, crisp), offset: { x: area.x, y: area.y } };
}

function drawUpright(art: Pixels, pose: Placement): Sprite {
  const facing = pose.flipped ? mirror(art) : art;
  if (isPlainCopy(pose)) return { pixels: facing, offset: { x: 0, y: 0 } };
  const padding = pose.crisp ? 0 : Math.ceil(FILTER_REACH * Math.max(1, pose.scale));
  const mapping = {
    scale: pose.scale,
    x: pose.x + padding,
    y: pose.y + padding,
    width: Math.ceil(art.width * pose.scale + pose.x) + 2 * padding,
    height: Math.ceil(art.height * pose.scale + pose.y) + 2 * padding,
  };
  return {
    pixels: (pose.crisp ? resampleNearest : resampleSmooth)(facing, mapping),
    offset: { x: -padding, y: -padding },
  };
}
