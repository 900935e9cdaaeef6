// Where the selection's handles are. The layer draws them and the gesture grips them.
import { rectOn } from '../../atlas/board';
import { fittedRect } from '../../atlas/fit';
import { CELL } from '../../atlas/grid';
import type { RenderedCells } from '../../atlas/renderedCell';
import { centreXOf, centreYOf, cornersOf, inset, rightOf, shifted } from '../../pixels/geometry';
import type { Point, Rect } from '../../pixels/pixels';
import { toScreen, type Camera } from '../model/camera';

const LEAST_CELL_SCREEN_PX = 64;
const STALK_SCREEN_PX = 16;

interface Handles {
  readonly cell: number;
  /** Round the art. Like the handles, it is in screen pixels. */
  readonly outline: Rect;
  readonly corners: readonly Point[];
  /** The top one changes the height alone, and the other two the width. */
  readonly sides: readonly Point[];
  readonly turn: Point;
}

/** They sit on the frame that was selected last, and act on all that are selected. */
export function handlesOf(selected: readonly number[], cells: RenderedCells, camera: Camera): Handles | null {
  const cell = selected.findLast((each) => cells[each]?.box);
  const box = cell === undefined ? null : cells[cell]?.box;
  if (cell === undefined || !box || CELL.width * camera.zoom < LEAST_CELL_SCREEN_PX) return null;
  const { x, y } = rectOn(camera.board, cell);
  const outline = inset(toScreen(shifted(fittedRect(camera.fit, box), x, y), camera), -2);
  return {
    cell,
    outline,
    corners: cornersOf(outline),
    sides: [
      { x: centreXOf(outline), y: outline.y },
      ...[outline.x, rightOf(outline)].map((x) => ({ x, y: centreYOf(outline) })),
    ],
    turn: { x: centreXOf(outline), y: Math.max(6, outline.y - STALK_SCREEN_PX) },
  };
}
