// Between a frame's source pixels and its cell's.
import { roundTo } from '../helpers/numbers';
import { centreOf, rightOf, turnedAbout } from '../pixels/geometry';
import type { Point, Rect, Size } from '../pixels/pixels';
import type { Run } from '../pixels/regions';
import { mappedSpot, tidied, type Similarity } from '../pixels/similarity';
import { mappedRuns } from '../pixels/stencils';
import { bent, unbent } from './bend';
import { throughPose } from './pose/mesh';
import { artRect, frameRect, type Placement, type Recipe } from './project';

/** Turns and bends a point of art that lies in `rect`. */
export function turnedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const turned = rotation ? turnedAbout(point, centreOf(rect), rotation) : point;
  return bend ? bent(bend, rect, turned) : turned;
}

export function unturnedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const straight = bend ? unbent(bend, rect, point) : point;
  return rotation ? turnedAbout(straight, centreOf(rect), -rotation) : straight;
}

/** Where a point of the source lands, of art that covers `area` of it. */
export function placedPoint(placement: Placement, area: Rect, { x, y }: Point): Point {
  const { scale, flipped } = placement;
  const rect = { x: placement.x, y: placement.y, width: area.width * scale, height: area.height * scale };
  const across = flipped ? rightOf(area) - x : x - area.x;
  return turnedPoint(placement, rect, { x: rect.x + across * scale, y: rect.y + (y - area.y) * scale });
}

/** The opposite of `placedPoint`. */
export function unplacedPoint(frame: Recipe, point: Point): Point {
  const [area, rect, { scale, flipped }] = [artRect(frame.art), frameRect(frame), frame.placement];
  const { x, y } = unturnedPoint(frame.placement, rect, point);
  const across = (x - rect.x) / scale;
  return { x: flipped ? rightOf(area) - across : area.x + across, y: area.y + (y - rect.y) / scale };
}

export const toCellPoint = ({ art, pose, placement }: Recipe, point: Point): Point =>
  placedPoint(placement, artRect(art), throughPose(pose, 'rest', point));

export function toSourcePoint(frame: Recipe, point: Point): Point {
  const { x, y } = throughPose(frame.pose, 'moved', unplacedPoint(frame, point));
  return { x, y };
}

/** The source pixels that show in these pixels of the cell. */
export const toSourceRuns = (frame: Recipe, runs: readonly Run[]): Run[] =>
  mappedRuns(
    runs,
    (point) => toSourcePoint(frame, point),
    (point) => toCellPoint(frame, point),
  );

/** What is pinned to a posed frame turns with the part that it is on, but is not stretched with it. */
function spotThrough({ pose }: Recipe, from: 'rest' | 'moved', spot: Similarity): Similarity {
  const { x, y, turn } = throughPose(pose, from, spot);
  return tidied({ ...spot, x, y, angle: spot.angle + turn });
}

export const toCellSpot = (frame: Recipe, spot: Similarity): Similarity =>
  mappedSpot(spotThrough(frame, 'rest', spot), (point) =>
    placedPoint(frame.placement, artRect(frame.art), point),
  );

export const toSourceSpot = (frame: Recipe, spot: Similarity): Similarity =>
  spotThrough(
    frame,
    'moved',
    mappedSpot(spot, (point) => unplacedPoint(frame, point)),
  );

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
