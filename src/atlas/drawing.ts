// The heavy steps of rendering a frame. They are pure, so that they can run in any worker.
import {
  centreOf,
  cornersOf,
  inset,
  intersection,
  rectAround,
  shifted,
  turnedAbout,
} from '../pixels/geometry';
import {
  createPixels,
  mirror,
  wholeOf,
  type Pixels,
  type Point,
  type Rect,
  type Size,
} from '../pixels/pixels';
import type { Colouring } from '../pixels/recolour';
import { resampleNearest, resampleSmooth } from '../pixels/resample';
import { ORIGIN } from '../pixels/similarity';
import { minus } from '../pixels/vectors';
import { warp, type PullBack } from '../pixels/warp';
import { CELL } from './grid';
import { placedRect, type PixelGrid, type Placement, type Recipe } from './project';

/** Smoothing spreads an edge by up to this many source pixels. */
const FILTER_REACH = 2;

/** A frame or a layer, with what is done to its colours before it is placed. */
export interface Drawing extends Recipe {
  readonly colourings?: readonly Colouring[];
  readonly snap?: Snap;
  /** For art that is far larger than a cell, the part of its sprite to draw. */
  readonly window?: Rect;
  /** The placement to pose it under, if its own would give too little detail, or more than one drawing. */
  readonly posedAt?: Placement;
}

export interface Snap extends PixelGrid {
  /** The whole number of cell pixels that each block becomes. */
  readonly block: number;
}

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
export function isPlainCopy({ x, y, scale, rotation, stretch }: Placement): boolean {
  return !rotation && !stretch && scale === 1 && Number.isInteger(x) && Number.isInteger(y);
}

/** Art beyond its cell is shown faintly, but only this far. */
export const FURTHEST = inset(CELL, -CELL.height);
/** More than the studio's handles allow. */
const MOST_WHOLE_SIDE_PX = 6.5 * CELL.height;

export const isOversized = ({ width, height }: Size, { scale, stretch = 1 }: Placement): boolean =>
  Math.max(width, height * stretch) * scale > MOST_WHOLE_SIDE_PX;

/** `area`, counted as the sprite of this placement is. */
export const asSpriteCounts = (area: Rect, { x, y }: Point): Rect =>
  shifted(area, -Math.floor(x), -Math.floor(y));

const NOTHING: Sprite = { pixels: createPixels(1, 1), offset: ORIGIN };
/** Anything smaller shows nothing, and its filter would be without end. */
const LEAST_SIDE_PX = 0.01;

/** Given `window`, nothing outside that is drawn. */
export function drawSprite(art: Pixels, pose: Placement, window?: Rect): Sprite {
  const { rotation, ...plain } = pose;
  const rect = placedRect(pose, art);
  if (Math.max(rect.width, rect.height) < LEAST_SIDE_PX) return NOTHING;
  if (!rotation) return drawUpright(art, plain, window);

  const unturned = (point: Point): Point => turnedAbout(point, centreOf(rect), -rotation);
  const upright = drawUpright(
    art,
    plain,
    window && inset(rectAround(cornersOf(window).map(unturned)), -FILTER_REACH - 2),
  );
  const [{ offset }, { crisp }] = [upright, pose];
  const outline = cornersOf(shifted(wholeOf(upright.pixels), offset.x, offset.y));
  const whole = rectAround(outline.map((point) => turnedAbout(point, centreOf(rect), rotation)));
  const area = window ? intersection(whole, window) : whole;
  if (!area) return NOTHING;
  const pullBack: PullBack = (across, down) =>
    minus(unturned({ x: across + area.x, y: down + area.y }), offset);
  return { pixels: warp(upright.pixels, area, pullBack, crisp), offset: { x: area.x, y: area.y } };
}

function drawUpright(art: Pixels, pose: Placement, window?: Rect): Sprite {
  const facing = pose.flipped ? mirror(art) : art;
  if (isPlainCopy(pose) && !window) return { pixels: facing, offset: ORIGIN };
  const { stretch = 1 } = pose;
  const padding = pose.crisp ? 0 : Math.ceil(FILTER_REACH * Math.max(1, pose.scale, pose.scale * stretch));
  const size = {
    width: Math.ceil(art.width * pose.scale + pose.x),
    height: Math.ceil(art.height * pose.scale * stretch + pose.y),
  };
  const whole = inset({ ...ORIGIN, ...size }, -padding);
  const area = window ? intersection(whole, window) : whole;
  if (!area) return NOTHING;
  const mapping = { ...area, ...minus(pose, area), scale: pose.scale, stretch };
  return {
    pixels: (pose.crisp ? resampleNearest : resampleSmooth)(facing, mapping),
    offset: { x: area.x, y: area.y },
  };
}
