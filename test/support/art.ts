// Pictures with known answers.
import { range } from 'es-toolkit';
import { standardCells } from '../../src/atlas/actions';
import { CELL, cellRect, COLUMNS, NEUTRAL_CELL, ROWS, sheetSize, type Layout } from '../../src/atlas/grid';
import { boundsOf, createPixels, crop, paste, type Pixels, type Rect } from '../../src/pixels/pixels';

type Colour = readonly number[];

export function paint(pixels: Pixels, colourAt: (x: number, y: number) => Colour | null): Pixels {
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const colour = colourAt(x, y);
      if (colour)
        pixels.data.set([colour[0], colour[1], colour[2], colour[3] ?? 255], (y * pixels.width + x) * 4);
    }
  }
  return pixels;
}

/** A shaded, soft-edged oval that fills `box`. `mark` is its red, so that frames can be told apart. */
export function oval(width: number, height: number, box: Rect, mark = 200): Pixels {
  return paint(createPixels(width, height), (x, y) => {
    const [dx, dy] = [(x + 0.5 - box.x) / box.width - 0.5, (y + 0.5 - box.y) / box.height - 0.5];
    const depth = (0.5 - Math.hypot(dx, dy)) * Math.min(box.width, box.height);
    return depth > 0 ? [mark, 60 + dx * 90, 120 + dy * 200, Math.min(255, 60 + depth * 200)] : null;
  });
}

export const STANDING: Rect = { x: 46, y: 60, width: 100, height: 140 };
export const cellArt = (mark: number, box = STANDING): Pixels => oval(CELL.width, CELL.height, box, mark);

export function playedCells(layout: Layout): number[] {
  return [...range(ROWS[layout]).flatMap(standardCells), ...(layout === 2 ? [NEUTRAL_CELL] : [])];
}

/** Each cell's art is marked with the cell's index. */
export function markedSheet(layout: Layout, cells = playedCells(layout)): Pixels {
  const sheet = createPixels(sheetSize(layout).width, sheetSize(layout).height);
  for (const cell of cells) paste(sheet, cellArt(cell), cellRect(cell).x, cellRect(cell).y);
  return sheet;
}

/** Of any picture that has eight cells to a line, however tall. */
export const cellOf = (sheet: Pixels, cell: number): Pixels =>
  crop(sheet, { ...CELL, x: (cell % COLUMNS) * CELL.width, y: Math.floor(cell / COLUMNS) * CELL.height });

export function colourAt({ data, width }: Pixels, x: number, y: number): number[] {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(at, at + 4)];
}

/** The mark of the oval in this picture, or null if it is clear. */
export function markOf(pixels: Pixels | undefined): number | null {
  const box = pixels && boundsOf(pixels);
  return pixels && box ? colourAt(pixels, box.x + box.width / 2, box.y + box.height / 2)[0] : null;
}
