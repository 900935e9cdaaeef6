// A frame never shrinks alone to fit its cell, since the pet would then pop. Its row slides, or the pet's fit changes.
import { clamp, median, uniqBy } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import { moveFrames } from '../atlas/edits/placement';
import { fitOf } from '../atlas/fit';
import { CELL, cellsInRow, LOOK_CELLS, ROOM, rowOf } from '../atlas/grid';
import { inOrder, type Edit, type Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { present } from '../helpers/lists';
import { clampOrSplit } from '../helpers/numbers';
import { msg, type Message } from '../messages';
import { bottomOf, distanceBetween, rightOf, unionOf } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import type { Fix } from './rule';

/**
 * What a fix may cost: the least scale of the pet, and the least that idle is then to fill of its cell, so that
 * one fix after another cannot whittle it away. Art of the wrong size is worth more than a wobble.
 */
const MOST_COST = { wobble: { scale: 0.85, fill: 0.62 }, size: { scale: 0.7, fill: 0.5 } };

const boxesOf = (cells: RenderedCells): Rect[] => present(cells.map((cell) => cell?.box));

/** Of its cell's height or width, whichever idle fills more of. */
export const fillOf = (cells: RenderedCells): number =>
  median(
    boxesOf(standardCells(0).map((cell) => cells[cell])).map(({ width, height }) =>
      Math.max(width / CELL.width, height / CELL.height),
    ),
  );

export function isWorth({ mendsSize }: Fix, scale: number, before: RenderedCells): boolean {
  const most = MOST_COST[mendsSize ? 'size' : 'wobble'];
  return scale >= 1 || (scale >= most.scale && !(scale * fillOf(before) < most.fill));
}

/** A row can stand this far from the others without seeming to jump. */
const MOST_SLIDE_PX = { x: 12, y: 5 };

/** The least move of a frame that brings `box`, which is as it ships, inside. One that is too large overhangs evenly. */
export function shiftInside(project: Project, box: Rect): Point {
  const along = (least: number, most: number): number => {
    const shift = Math.round(clampOrSplit(0, least, most)) / fitOf(project).scale;
    return Math.sign(shift) * Math.ceil(Math.abs(shift));
  };
  return {
    x: along(ROOM.x - box.x, rightOf(ROOM) - rightOf(box)),
    y: along(ROOM.y - box.y, bottomOf(ROOM) - bottomOf(box)),
  };
}

/** Slides the rows of the `crowded` cells a little way toward where they fit, which is cheaper than shrinking. */
export function slideRows(crowded: readonly number[], project: Project, cells: RenderedCells): Edit {
  const rows = uniqBy(
    crowded.map((cell) => (LOOK_CELLS.includes(cell) ? LOOK_CELLS : cellsInRow(rowOf(cell)))),
    ([first]) => first,
  );
  return inOrder(
    ...rows.map((row) => {
      const { x, y } = shiftInside(project, unionOf(boxesOf(row.map((cell) => cells[cell]))));
      return moveFrames(
        row,
        clamp(x, -MOST_SLIDE_PX.x, MOST_SLIDE_PX.x),
        Math.abs(y) <= MOST_SLIDE_PX.y ? y : 0,
      );
    }),
  );
}

/** How many times as large the whole pet has become. */
export const growthBetween = (before: Project, after: Project): number =>
  fitOf(after).scale / fitOf(before).scale;

export function withRoomSaid(fix: Message, before: Project, after: Project): Message {
  const percent = Math.round(100 * (1 - growthBetween(before, after)));
  const pixels = Math.round(distanceBetween(fitOf(before), fitOf(after)));
  if (percent > 0) return msg('fix.andShrink', { fix, percent });
  return percent === 0 && pixels > 0 ? msg('fix.andMove', { fix, pixels }) : fix;
}
