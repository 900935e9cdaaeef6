// A frame never shrinks alone to fit its cell, since the pet would then pop. The whole pet does.
import { clamp, median, uniqBy } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import { mapFrames } from '../atlas/edits/cells';
import { moveFrames, setBaseline } from '../atlas/edits/placement';
import { CELL, cellsInRow, LOOK_CELLS, ROOM, rowOf } from '../atlas/grid';
import { inOrder, type Edit } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { present } from '../helpers/lists';
import { clampOrSplit, greatest } from '../helpers/numbers';
import { msg, type Message } from '../messages';
import type { Fit } from '../motion/steady/placeSteadily';
import { refitted } from '../motion/steady/refit';
import { bottomOf, inset, rightOf, unionOf } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import type { Fix } from './rule';

/**
 * What a fix may cost: the least scale of the pet, and the least that idle is then to fill of its cell, so that
 * one fix after another cannot whittle it away. Art of the wrong size is worth more than a wobble.
 */
const MOST_COST = { wobble: { scale: 0.85, fill: 0.62 }, size: { scale: 0.7, fill: 0.5 } };

/** Of its cell's height or width, whichever idle fills more of. */
export const fillOf = (cells: RenderedCells): number =>
  median(
    boxesOf(standardCells(0).map((cell) => cells[cell])).map(({ width, height }) =>
      Math.max(width / CELL.width, height / CELL.height),
    ),
  );

export function isWorth({ mendsSize }: Fix, scale: number, before: RenderedCells): boolean {
  const most = MOST_COST[mendsSize ? 'size' : 'wobble'];
  return scale === 1 || (scale >= most.scale && !(scale * fillOf(before) < most.fill));
}

/** A row can stand this far from the others without seeming to jump. */
const MOST_SLIDE_PX = { x: 12, y: 5 };

export const AS_IT_IS: Fit = { scale: 1, x: 0, y: 0 };

/** The least move that puts `box` in `room`. One that is too wide or tall for that overhangs evenly. */
export function shiftInto(room: Rect, box: Rect): Point {
  const along = (least: number, most: number): number => Math.round(clampOrSplit(0, least, most));
  return {
    x: along(room.x - box.x, rightOf(room) - rightOf(box)),
    y: along(room.y - box.y, bottomOf(room) - bottomOf(box)),
  };
}

const boxesOf = (cells: RenderedCells): Rect[] => present(cells.map((cell) => cell?.box));

/** Scales about the middle of the ground, and then keeps the pet's top and bottom inside `room`. */
export function scaledInPlace(scale: number, cells: RenderedCells, room: Rect): Fit {
  const all = unionOf(boxesOf(cells));
  const groundY = median(boxesOf(cells).map(bottomOf));
  const y = clamp(groundY * (1 - scale), room.y - all.y * scale, bottomOf(room) - bottomOf(all) * scale);
  return { scale, x: (CELL.width / 2) * (1 - scale), y };
}

/** The largest scale of the pet at which the `crowded` cells fit in `room`. */
export function largestScaleIn(room: Rect, crowded: readonly number[], cells: RenderedCells): number {
  const reach = greatest(
    boxesOf(crowded.map((cell) => cells[cell])).map((box) =>
      Math.max(CELL.width / 2 - box.x, rightOf(box) - CELL.width / 2),
    ),
  );
  return Math.min(room.width / 2 / reach, room.height / unionOf(boxesOf(cells)).height);
}

/** Slides the rows of the `crowded` cells a little way toward where they fit, which is cheaper than shrinking. */
export function slideRows(crowded: readonly number[], cells: RenderedCells): Edit {
  const rows = uniqBy(
    crowded.map((cell) => (LOOK_CELLS.includes(cell) ? LOOK_CELLS : cellsInRow(rowOf(cell)))),
    ([first]) => first,
  );
  return inOrder(
    ...rows.map((row) => {
      const { x, y } = shiftInto(ROOM, unionOf(boxesOf(row.map((cell) => cells[cell]))));
      return moveFrames(
        row,
        clamp(x, -MOST_SLIDE_PX.x, MOST_SLIDE_PX.x),
        Math.abs(y) <= MOST_SLIDE_PX.y ? y : 0,
      );
    }),
  );
}

/** The least change to the whole pet that brings the `crowded` cells inside. */
export function roomFor(crowded: readonly number[], cells: RenderedCells): Fit {
  if (largestScaleIn(ROOM, crowded, cells) >= 1) return scaledInPlace(1, cells, ROOM);
  // Resampling softens an edge outwards.
  const room = inset(ROOM, 1);
  return scaledInPlace(Math.floor(100 * largestScaleIn(room, crowded, cells)) / 100, cells, room);
}

/** Refits every frame, the tray's and the baseline too, so that what is placed later still matches. */
export function refitPet(fit: Fit): Edit {
  return (project) => {
    const baselineY = project.baselineY * fit.scale + fit.y;
    return inOrder(
      mapFrames((frame) => refitted(frame, fit)),
      setBaseline(baselineY),
    )(project);
  };
}

export function withRoomSaid(fix: Message, room: Fit): Message {
  if (room === AS_IT_IS) return fix;
  return room.scale < 1
    ? msg('fix.andShrink', { fix, percent: Math.round(100 * (1 - room.scale)) })
    : msg('fix.andMove', { fix, pixels: Math.abs(Math.round(room.y)) });
}
