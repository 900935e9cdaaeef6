// The lines that an artist draws over.
import { range } from 'es-toolkit';
import { CELL, cellRect, LOOK_CELLS, lookDegrees, sheetSize, type Layout } from '../../atlas/grid';
import { DEFAULT_BASELINE_Y } from '../../atlas/project';
import { templateRows, type TemplateRow } from '../../import/readers/template';
import { fillRect, strokeRect } from '../../pixels/painting';
import { createPixels, paste, wholeOf, type Pixels } from '../../pixels/pixels';
import { drawText } from '../pictures/lettering';

const INK = {
  edge: [120, 130, 145],
  centre: [160, 168, 180],
  baseline: [20, 160, 140],
  spare: [226, 229, 234],
} as const;
const DASH_PX = 4;

/** `caption` names the cell. */
export function cellGuide(scale: number, caption: string): Pixels {
  const guide = createPixels(scale * CELL.width, scale * CELL.height);
  const { width, height } = guide;
  const thickness = Math.ceil(scale / 2);
  for (const y of range(0, height, 2 * DASH_PX * scale))
    fillRect(guide, { x: width / 2, y, width: thickness, height: DASH_PX * scale }, INK.centre);
  fillRect(guide, { x: 0, y: scale * DEFAULT_BASELINE_Y, width, height: thickness }, INK.baseline);
  strokeRect(guide, wholeOf(guide), thickness, INK.edge);
  drawText(guide, caption, { x: 6 * scale, y: 14 * scale }, { size: 10 * scale, colour: INK.edge });
  return guide;
}

/** In the file's own terms, which the lettering's font has in any language. */
export function captionOf({ name, cells }: TemplateRow, cell: number): string {
  return LOOK_CELLS.includes(cell)
    ? `look ${lookDegrees(cell)}°`
    : cells.length > 1
      ? `${name} ${cells.indexOf(cell) + 1}`
      : name;
}

/** Cells that no host plays are filled in. */
export function sheetGuide(layout: Layout, scale: number): Pixels {
  const { width, height } = sheetSize(layout);
  const sheet = createPixels(scale * width, scale * height);
  fillRect(sheet, wholeOf(sheet), INK.spare);
  for (const row of templateRows(layout))
    for (const cell of row.cells)
      paste(
        sheet,
        cellGuide(scale, captionOf(row, cell)),
        scale * cellRect(cell).x,
        scale * cellRect(cell).y,
      );
  return sheet;
}
