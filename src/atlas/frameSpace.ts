// Between a frame's source pixels and its cell's.
import { roundTo } from '../helpers/numbers';
import { centreOf, rightOf, turnedAbout } from '../pixels/geometry';
import type { Point, Rect, Size } from '../pixels/pixels';
import type { Run } from '../pixels/regions';
import { mappedSpot, tidied, type Similarity } from '../pixels/similarity';
import { mappedRuns } from '../pixels/stencils';
import { throughPose } from './pose/mesh';
import { artRect, frameRect, placedRect, type Placement, type Recipe } from './project';

/** Where a point of the source lands, of art that covers `area` of it. */
export function placedPoint(placement: Placement, area: Rect, { x, y }: Point): Point {
  const [{ scale, stretch = 1, flipped, rotation }, rect] = [placement, placedRect(placement, area)];
  const across = flipped ? rightOf(area) - x : x - area.x;
  const upright = { x: rect.x + across * scale, y: rect.y + (y - area.y) * scale * stretch };
  return rotation ? turnedAbout(upright, centreOf(rect), rotation) : upright;
}

/** The opposite of `placedPoint`. */
export function unplacedPoint(frame: Recipe, point: Point): Point {
  const [area, rect, { scale, stretch = 1, flipped, rotation }] = [
    artRect(frame.art),
    frameRect(frame),
    frame.placement,
  ];
  const { x, y } = rotation ? turnedAbout(point, centreOf(rect), -rotation) : point;
  const across = (x - rect.x) / scale;
  return {
    x: flipped ? rightOf(area) - across : area.x + across,
    y: area.y + (y - rect.y) / (scale * stretch),
  };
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
