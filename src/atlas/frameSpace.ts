// Between a frame's source pixels and its cell's.
import { centreOf, contains, cornersOf, rectAround, rightOf, turnedAbout } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import { createStencil, regionOf, runsOf, stencilOf, type Run } from '../pixels/regions';
import { bent, unbent } from './bend';
import { artRect, frameRect, type Frame, type Placement } from './project';

/** Turns and bends a point of art that lies in `rect`. */
export function posedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const turned = rotation ? turnedAbout(point, centreOf(rect), rotation) : point;
  return bend ? bent(bend, rect, turned) : turned;
}

export function unposedPoint({ rotation, bend }: Placement, rect: Rect, point: Point): Point {
  const straight = bend ? unbent(bend, rect, point) : point;
  return rotation ? turnedAbout(straight, centreOf(rect), -rotation) : straight;
}

export function toCellPoint(frame: Frame, { x, y }: Point): Point {
  const [area, rect, { scale, flipped }] = [artRect(frame.art), frameRect(frame), frame.placement];
  const across = flipped ? rightOf(area) - x : x - area.x;
  return posedPoint(frame.placement, rect, { x: rect.x + across * scale, y: rect.y + (y - area.y) * scale });
}

export function toSourcePoint(frame: Frame, point: Point): Point {
  const [area, rect, { scale, flipped }] = [artRect(frame.art), frameRect(frame), frame.placement];
  const { x, y } = unposedPoint(frame.placement, rect, point);
  const across = (x - rect.x) / scale;
  return { x: flipped ? rightOf(area) - across : area.x + across, y: area.y + (y - rect.y) / scale };
}

/** The source pixels that show in these pixels of the cell. */
export function toSourceRuns(frame: Frame, runs: readonly Run[]): Run[] {
  const { box } = regionOf(runs);
  const inCell = stencilOf(runs, box);
  const area = rectAround(cornersOf(box).map((corner) => toSourcePoint(frame, corner)));
  const inSource = createStencil(area);
  for (let at = 0; at < inSource.data.length; at++) {
    const point = toCellPoint(frame, {
      x: area.x + (at % area.width) + 0.5,
      y: area.y + Math.floor(at / area.width) + 0.5,
    });
    if (contains(box, point))
      inSource.data[at] = inCell.data[Math.floor(point.y - box.y) * box.width + Math.floor(point.x - box.x)];
  }
  return runsOf(inSource, area);
}
