import { range } from 'es-toolkit';
import { CELL, isOlderHermesSize, isRowOfCells, layoutOfSize, type Layout } from '../atlas/grid';
import type { Art, Frame, SourceRef, TakeId } from '../atlas/project';
import { storedAs } from '../atlas/sourceStore';
import { hashOf, type Bytes } from '../helpers/bytes';
import { boundsOf, clearHiddenColour, crop, type Pixels, type Size } from '../pixels/pixels';
import type { Caveat } from './readers/clip';
import { openStill } from './readers/openClip';
import { isPlainStill } from './readers/plain';

export interface SheetReading extends Size {
  readonly ref: SourceRef;
  /** Undefined when the picture is not the size of a v1 or v2 sheet. */
  readonly layout: Layout | undefined;
  /** Row by row. None when the picture is no kind of sheet, nor a row of cells. */
  readonly cells: readonly ({ art: Art; pixels: Pixels } | null)[];
  readonly hasAlpha: boolean;
  readonly hiddenColourPx: number;
  readonly caveats: readonly Caveat[];
}

/** A job: decodes a finished sheet and crops each cell to its art. */
export async function readSheet(bytes: Bytes, name: string): Promise<SheetReading> {
  const [source, { picture: sheet, caveats }] = await Promise.all([hashOf(bytes), openStill(bytes, name)]);
  const ref = { source };
  const hiddenColourPx = clearHiddenColour(sheet);
  const layout = layoutOfSize(sheet);
  const columns = sheet.width / CELL.width;
  const count =
    layout || isOlderHermesSize(sheet) || isRowOfCells(sheet) ? (columns * sheet.height) / CELL.height : 0;
  const isPlain = isPlainStill(bytes, caveats);
  const cropped = range(count).map(async (cell) => {
    const corner = { x: (cell % columns) * CELL.width, y: Math.floor(cell / columns) * CELL.height };
    const area = boundsOf(sheet, 0, { ...CELL, ...corner });
    if (!area) return null;
    const pixels = crop(sheet, area);
    return { art: { ...ref, crop: area, ...(!isPlain && { stored: await storedAs(pixels, area) }) }, pixels };
  });
  const cells = await Promise.all(cropped);
  const hasAlpha = sheet.data.some((value, at) => at % 4 === 3 && value < 255);
  return { ref, width: sheet.width, height: sheet.height, layout, cells, hasAlpha, hiddenColourPx, caveats };
}

/** A frame that shows a cell of a sheet just as it is. */
export const frameOfCell = (name: string, take: TakeId, art: Art): Frame => ({
  name,
  take,
  art,
  placement: {
    x: art.crop.x % CELL.width,
    y: art.crop.y % CELL.height,
    scale: 1,
    flipped: false,
    crisp: false,
  },
});
