// The heavy steps of rendering a frame. They are pure, so that they can run in any worker.
import { range } from 'es-toolkit';
import { inset, intersection, rectAround, shifted } from '../pixels/geometry';
import {
  createPixels,
  mirror,
  wholeOf,
  type Pixels,
  type Point,
  type Rect,
  type Size,
} from '../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../pixels/resample';
import { ORIGIN } from '../pixels/similarity';
import { minus } from '../pixels/vectors';
import { warp, type PullBack } from '../pixels/warp';
import { turnedPoint, unturnedPoint } from './frameSpace';
import { CELL } from './grid';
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

/** Art beyond its cell is shown faintly, but only this far. */
export const FURTHEST = inset(CELL, -CELL.height);
/** More than the studio's handles allow. */
const MOST_WHOLE_SIDE_PX = 6.5 * CELL.height;

export const isOversized = ({ width, height }: Size, { scale }: Placement): boolean =>
  Math.max(width, height) * scale > MOST_WHOLE_SIDE_PX;

/** `area`, counted as the sprite of this placement is. */
export const asSpriteCounts = (area: Rect, { x, y }: Point): Rect =>
  shifted(area, -Math.floor(x), -Math.floor(y));

const NOTHING: Sprite = { pixels: createPixels(1, 1), offset: ORIGIN };
/** Anything smaller shows nothing, and its filter would be without end. */
const LEAST_SIDE_PX = 0.01;

/** Given `window`, nothing outside that is drawn. */
export function drawSprite(art: Pixels, pose: Placement, window?: Rect): Sprite {
  const { rotation, bend, ...plain } = pose;
  const rect = { x: pose.x, y: pose.y, width: art.width * pose.scale, height: art.height * pose.scale };
  if (Math.max(rect.width, rect.height) < LEAST_SIDE_PX) return NOTHING;
  if (!rotation && !bend) return drawUpright(art, plain, window);

  const unturned = (point: Point): Point => unturnedPoint(pose, rect, point);
  const upright = drawUpright(
    art,
    plain,
    window && inset(rectAround(sidesOf(window).map(unturned)), -FILTER_REACH - 2),
  );
  const [{ offset }, { crisp }] = [upright, pose];
  const outline = sidesOf(shifted(wholeOf(upright.pixels), offset.x, offset.y));
  const whole = inset(rectAround(outline.map((point) => turnedPoint(pose, rect, point))), bend ? -2 : 0);
  const area = window ? intersection(whole, window) : whole;
  if (!area) return NOTHING;
  const pullBack: PullBack = (across, down) =>
    minus(unturned({ x: across + area.x, y: down + area.y }), offset);
  return { pixels: warp(upright.pixels, area, pullBack, crisp), offset: { x: area.x, y: area.y } };
}

/** A bend bows the sides out, so corners alone would not bound it. */
const sidesOf = ({ x, y, width, height }: Rect): Point[] =>
  range(9).flatMap((step) => [0, width].map((across) => ({ x: x + across, y: y + (step * height) / 8 })));

function drawUpright(art: Pixels, pose: Placement, window?: Rect): Sprite {
  const facing = pose.flipped ? mirror(art) : art;
  if (isPlainCopy(pose) && !window) return { pixels: facing, offset: ORIGIN };
  const padding = pose.crisp ? 0 : Math.ceil(FILTER_REACH * Math.max(1, pose.scale));
  const size = {
    width: Math.ceil(art.width * pose.scale + pose.x),
    height: Math.ceil(art.height * pose.scale + pose.y),
  };
  const whole = inset({ ...ORIGIN, ...size }, -padding);
  const area = window ? intersection(whole, window) : whole;
  if (!area) return NOTHING;
  const mapping = { ...area, ...minus(pose, area), scale: pose.scale };
  return {
    pixels: (pose.crisp ? resampleNearest : resampleSmooth)(facing, mapping),
    offset: { x: area.x, y: area.y },
  };
}
