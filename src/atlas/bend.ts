import { clamp } from 'es-toolkit';
import { bottomOf, centreXOf, turnedAbout } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import type { Bend } from './project';

export function mirroredBend({ tilt = 0, curve = 0, ...rest }: Bend): Bend {
  return { ...rest, tilt: 0 - tilt, curve: 0 - curve };
}

const feetOf = (pose: Rect): Point => ({ x: centreXOf(pose), y: bottomOf(pose) });

/** `level` is a point's height before bending, from 0 at the feet to 1 at the top. */
const widening = ({ stretch = 0, sag = 0 }: Bend, level: number): number =>
  (1 + 0.5 * sag * Math.sin(Math.PI * clamp(level, 0, 1))) / Math.sqrt(1 + stretch);
const swing = ({ curve = 0 }: Bend, level: number): number => curve * Math.max(0, level) ** 2;

/** Where a point of the pose goes. */
export function bent(bend: Bend, pose: Rect, { x, y }: Point): Point {
  const [{ tilt = 0, stretch = 0, sag = 0 }, feet] = [bend, feetOf(pose)];
  const level = (feet.y - y) / pose.height;
  const upright = {
    x: feet.x + (x - feet.x) * widening(bend, level) + swing(bend, level) * pose.height,
    y: feet.y - (1 + stretch) * (level - sag * level ** 2) * pose.height,
  };
  return turnedAbout(upright, feet, tilt);
}

/** The opposite of `bent`. */
export function unbent(bend: Bend, pose: Rect, point: Point): Point {
  const [{ tilt = 0, stretch = 0, sag = 0 }, feet] = [bend, feetOf(pose)];
  const { x, y } = turnedAbout(point, feet, -tilt);
  const sunk = (feet.y - y) / pose.height / (1 + stretch);
  const level = (2 * sunk) / (1 + Math.sqrt(Math.max(0, 1 - 4 * sag * sunk)));
  return {
    x: feet.x + (x - feet.x - swing(bend, level) * pose.height) / widening(bend, level),
    y: feet.y - level * pose.height,
  };
}
