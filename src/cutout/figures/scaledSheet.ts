import { CELL, cellRect, COLUMNS, firstCellOf, layoutOfShape, ROWS, sheetSize } from '../../atlas/grid';
import { centreOf, contains, encloses, inset, rectBetween } from '../../pixels/geometry';
import type { Point, Rect, Size } from '../../pixels/pixels';
import type { Found, Pieces } from './found';

/** Art may touch a cell's edge, and scaling smears it a little further. */
const SLACK = 0.02;

/** If the picture is a pet's sheet at some scale, with every figure inside its cell: the pieces in each cell, by row. */
export function cellsOfScaledSheet({ lines, leftOver }: Found, picture: Size): Pieces[][] | null {
  const layout = layoutOfShape(picture);
  if (!layout || lines.length !== ROWS[layout]) return null;
  const scale = picture.width / sheetSize(layout).width;
  const rectOf = (cell: number): Rect => {
    const { x, y, width, height } = cellRect(cell);
    const rounded = (across: number, down: number): Point => ({
      x: Math.round(across * scale),
      y: Math.round(down * scale),
    });
    return rectBetween(rounded(x, y), rounded(x + width, y + height));
  };
  const isOnGrid = lines.every((line, row) =>
    line.every(
      ([body], column) =>
        column < COLUMNS &&
        encloses(inset(rectOf(firstCellOf(row) + column), -SLACK * CELL.width * scale), body.box),
    ),
  );
  if (!isOnGrid) return null;
  const pieces = [...lines.flat(2), ...leftOver];
  return lines.map((line, row) =>
    line.map((_, column) => {
      const rect = rectOf(firstCellOf(row) + column);
      return pieces.filter(({ box }) => contains(rect, centreOf(box)));
    }),
  );
}
