import { once } from 'es-toolkit';
import { perObject } from '../helpers/perObject';
import { encloses, inset, shifted, unionOf } from '../pixels/geometry';
import {
  boundsOf,
  countFilled,
  createPixels,
  crop,
  paste,
  VISIBLE_ALPHA,
  wholeOf,
  type Pixels,
  type Point,
  type Rect,
} from '../pixels/pixels';
import { ORIGIN } from '../pixels/similarity';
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
  // A pet plays long before anything asks for most of its cells.
  const pixels = once(() => crop(sprite, shifted(CELL, -spriteAt.x, -spriteAt.y)));
  const isInside = encloses(CELL, { ...wholeOf(sprite), ...spriteAt });
  const filledPx = once(() => countFilled(isInside ? sprite : pixels()));
  const visible = boundsOf(sprite, VISIBLE_ALPHA);
  return {
    key,
    get pixels() {
      return pixels();
    },
    get filledPx() {
      return filledPx();
    },
    sprite,
    spriteAt,
    box: visible && shifted(visible, spriteAt.x, spriteAt.y),
  };
}

export const spriteOf = ({ sprite, spriteAt }: RenderedCell): Sprite => ({
  pixels: sprite,
  offset: spriteAt,
});

/** The cell and what overhangs it, which the pet's fit may bring into sight. */
export function withOverhang(cell: RenderedCell): Sprite {
  if (!cell.box || encloses(CELL, cell.box)) return { pixels: cell.pixels, offset: ORIGIN };
  const area = unionOf([CELL, inset(cell.box, -1)]);
  return { pixels: crop(cell.sprite, shifted(area, -cell.spriteAt.x, -cell.spriteAt.y)), offset: area };
}

/** As little of the cells as a sheet is made from. */
export type SheetParts = readonly (Pick<RenderedCell, 'pixels'> | null)[];

export function assembleSheet(layout: Layout, cells: SheetParts): Pixels {
  const { width, height } = sheetSize(layout);
  const sheet = createPixels(width, height);
  cells.forEach((cell, index) => {
    if (cell) paste(sheet, cell.pixels, cellRect(index).x, cellRect(index).y);
  });
  return sheet;
}

/** The first cell that shows anything. */
export const firstDrawnCell = (bare: RenderedCells): number => bare.findIndex((cell) => cell?.box);
