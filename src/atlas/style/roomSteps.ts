// Between the placements of a pet that has made room for its style, and those of one that has not.
import type { Point } from '../../pixels/pixels';
import { placed } from '../edits/placement';
import type { Frame, Project } from '../project';

export type Room = NonNullable<Project['room']>;

export const NO_ROOM: Room = { x: 0, y: 0, scale: 1 };

/** A value that was whole before room was made is whole again afterwards, so that its art is again copied exactly. */
const settled = (value: number, within: number): number =>
  Math.abs(value - Math.round(value)) < within ? Math.round(value) + 0 : value;

/** What takes a point from where it is under one room to where it is under another. */
export function stepBetween(from: Room, to: Room): Room {
  const scale = to.scale / from.scale;
  return { scale, x: to.x - from.x * scale, y: to.y - from.y * scale };
}

export const stepped = (step: Room, axis: keyof Point, value: number): number =>
  settled(value * step.scale + step[axis], 0.005);

/** A frame that was placed under one room, as it is under another. */
export function inRoom(frame: Frame, from = NO_ROOM, to = NO_ROOM): Frame {
  const [step, { x, y, scale }] = [stepBetween(from, to), frame.placement];
  return from === to
    ? frame
    : placed(frame, {
        x: stepped(step, 'x', x),
        y: stepped(step, 'y', y),
        scale: settled(scale * step.scale, 1e-6),
      });
}
