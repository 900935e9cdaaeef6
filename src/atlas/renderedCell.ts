import { perObject } from '../helpers/perObject';
import { shifted } from '../pixels/geometry';
import {
  boundsOf,
  countFilled,
  createPixels,
  paste,
  VISIBLE_ALPHA,
  type Pixels,
  type Point,
  type Rect,
} from '../pixels/pixels';
import type { Sprite } from './drawing';
import { CELL, cellRect, sheetSize, type Layout } from './grid';

export interface RenderedCell {
  /** Cells with equal keys have equal pixels. */
  readonly key: string;
  readonly pixels: Pixels;
  /** Pixels in the cell that are not fully clear. */
  readonly filledPx: number;
  /** The whole of the art, including what lies beyond the cell's edges. */
  readonly sprite: Pixels;
  readonly spriteAt: Point;
  /** Around the visible art, in cell pixels. It may reach beyond the cell. */
  readonly box: Rect | null;
  /** For a styled cell, the same frame without its style. */
  readonly bare?: RenderedCell;
}

export type RenderedCells = readonly (RenderedCell | null)[];

/** The art as it was drawn and placed, which is what measuring and retouching go by. */
export const bareOf = (cell: RenderedCell): RenderedCell => cell.bare ?? cell;

export const bareCells = perObject((cells: RenderedCells): RenderedCells =>
  cells.map((cell) => cell && bareOf(cell)),
);

/** The sprite's offset counts from the cell's corner. */
export function cellShowing(key: string, { pixels: sprite, offset: spriteAt }: Sprite): RenderedCell {
  const pixels = createPixels(CELL.width, CELL.height);
  paste(pixels, sprite, spriteAt.x, spriteAt.y);
  const visible = boundsOf(sprite, VISIBLE_ALPHA);
  return {
    key,
    pixels,
    filledPx: countFilled(pixels),
    sprite,
    spriteAt,
    box: visible && shifted(visible, spriteAt.x, spriteAt.y),
  };
}

export function assembleSheet(layout: Layout, cells: RenderedCells): Pixels {
  const { width, height } = sheetSize(layout);
  const sheet = createPixels(width, height);
  cells.forEach((cell, index) => {
    if (cell) paste(sheet, cell.pixels, cellRect(index).x, cellRect(index).y);
  });
  return sheet;
}

/** The first cell that shows anything. */
export const firstDrawnCell = (bare: RenderedCells): number => bare.findIndex((cell) => cell?.box);
