// Version 1 made up rows by a smooth warp about the feet.
import { clamp, pick, range } from 'es-toolkit';
import type { Sprite } from '../atlas/drawing';
import type { Placement } from '../atlas/project';
import { bottomOf, centreOf, centreXOf, inset, rectAround, turnedAbout } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import { minus, plus } from '../pixels/vectors';
import { warp, type PullBack } from '../pixels/warp';
import type { Bend } from './version2';

const feetOf = (pose: Rect): Point => ({ x: centreXOf(pose), y: bottomOf(pose) });

/** `level` is a point's height before bending, from 0 at the feet to 1 at the top. */
const widening = ({ stretch = 0, sag = 0 }: Bend, level: number): number =>
  (1 + 0.5 * sag * Math.sin(Math.PI * clamp(level, 0, 1))) / Math.sqrt(1 + stretch);
const swing = ({ curve = 0 }: Bend, level: number): number => curve * Math.max(0, level) ** 2;

/** Where a point of the pose goes. */
function bent(bend: Bend, pose: Rect, { x, y }: Point): Point {
  const [{ tilt = 0, stretch = 0, sag = 0 }, feet] = [bend, feetOf(pose)];
  const level = (feet.y - y) / pose.height;
  const upright = {
    x: feet.x + (x - feet.x) * widening(bend, level) + swing(bend, level) * pose.height,
    y: feet.y - (1 + stretch) * (level - sag * level ** 2) * pose.height,
  };
  return turnedAbout(upright, feet, tilt);
}

/** The opposite of `bent`. */
function unbent(bend: Bend, pose: Rect, point: Point): Point {
  const [{ tilt = 0, stretch = 0, sag = 0 }, feet] = [bend, feetOf(pose)];
  const { x, y } = turnedAbout(point, feet, -tilt);
  const sunk = (feet.y - y) / pose.height / (1 + stretch);
  const level = (2 * sunk) / (1 + Math.sqrt(Math.max(0, 1 - 4 * sag * sunk)));
  return {
    x: feet.x + (x - feet.x - swing(bend, level) * pose.height) / widening(bend, level),
    y: feet.y - level * pose.height,
  };
}

/** Turns and bends a point of art that lies in `rect`. */
export const turnedAndBent = (bend: Bend, rect: Rect, rotation: number, point: Point): Point =>
  bent(bend, rect, rotation ? turnedAbout(point, centreOf(rect), rotation) : point);

/** A job: `upright` is the sprite of art that lies in `rect`. */
export function bendSprite(
  upright: Sprite,
  rect: Rect,
  bend: Bend,
  { rotation = 0, crisp }: Placement,
): Sprite {
  const { pixels, offset } = upright;
  // A bend bows the sides out, so corners alone would not bound it.
  const sides = range(9).flatMap((step) =>
    [0, pixels.width].map((across) => plus(offset, { x: across, y: (step * pixels.height) / 8 })),
  );
  const area = inset(rectAround(sides.map((point) => turnedAndBent(bend, rect, rotation, point))), -2);
  const pullBack: PullBack = (x, y) => {
    const straight = unbent(bend, rect, plus(area, { x, y }));
    return minus(rotation ? turnedAbout(straight, centreOf(rect), -rotation) : straight, offset);
  };
  return { pixels: warp(pixels, area, pullBack, crisp), offset: pick(area, ['x', 'y']) };
}
