// Between a frame's source pixels and its cell's.
import { roundTo } from '../helpers/numbers';
import { centreOf, rightOf, turnedAbout } from '../pixels/geometry';
import type { Point, Rect, Size } from '../pixels/pixels';
import type { Run } from '../pixels/regions';
import { mappedSpot, tidied, type Similarity } from '../pixels/similarity';
import { mappedRuns } from '../pixels/stencils';
import { bent, unbent } from './bend';
import { artRect, frameRect, type Placement, type Recipe } from './project';

/** Turns and bends a point of art that lies in `rect`. */
export function posedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const turned = rotation ? turnedAbout(point, centreOf(rect), rotation) : point;
  return bend ? bent(bend, rect, turned) : turned;
}

export function unposedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const straight = bend ? unbent(bend, rect, point) : point;
  return rotation ? turnedAbout(straight, centreOf(rect), -rotation) : straight;
}

export function toCellPoint(frame: Recipe, { x, y }: Point): Point {
  const [area, rect, { scale, flipped }] = [artRect(frame.art), frameRect(frame), frame.placement];
  const across = flipped ? rightOf(area) - x : x - area.x;
  return posedPoint(frame.placement, rect, { x: rect.x + across * scale, y: rect.y + (y - area.y) * scale });
}

export function toSourcePoint(frame: Recipe, point: Point): Point {
  const [area, rect, { scale, flipped }] = [artRect(frame.art), frameRect(frame), frame.placement];
  const { x, y } = unposedPoint(frame.placement, rect, point);
  const across = (x - rect.x) / scale;
  return { x: flipped ? rightOf(area) - across : area.x + across, y: area.y + (y - rect.y) / scale };
}

/** The source pixels that show in these pixels of the cell. */
export const toSourceRuns = (frame: Recipe, runs: readonly Run[]): Run[] =>
  mappedRuns(
    runs,
    (point) => toSourcePoint(frame, point),
    (point) => toCellPoint(frame, point),
  );

export const toCellSpot = (frame: Recipe, spot: Similarity): Similarity =>
  mappedSpot(spot, (point) => toCellPoint(frame, point));

export const toSourceSpot = (frame: Recipe, spot: Similarity): Similarity =>
  mappedSpot(spot, (point) => toSourcePoint(frame, point));

/** Places art of this size so that its middle is at `spot`. */
export function placementAt({ width, height }: Size, spot: Similarity, crisp: boolean): Placement {
  const { x, y, scale, angle, mirrored } = tidied(spot);
  const settle = (value: number): number => (crisp ? Math.round(value) : roundTo(value, 3));
  return {
    x: settle(x - (width * scale) / 2),
    y: settle(y - (height * scale) / 2),
    scale,
    flipped: mirrored,
    ...(angle !== 0 && { rotation: angle }),
    crisp,
  };
}
