import { range } from 'es-toolkit';
import { CELL, isOlderHermesSize, layoutOfSize, type Layout } from '../atlas/grid';
import type { Art, SourceRef } from '../atlas/project';
import { cutArt } from '../cutout/cutArt';
import { hashOf, type Bytes } from '../helpers/bytes';
import { boundsOf, clearHiddenColour, type Pixels, type Size } from '../pixels/pixels';
import type { Caveat } from './readers/clip';
import { LATEST_EDITION } from './readers/edition';
import { openStill } from './readers/openClip';

export interface SheetReading extends Size {
  readonly ref: SourceRef;
  /** Undefined when the picture is not the size of a v1 or v2 sheet. */
  readonly layout: Layout | undefined;
  /** Row by row. None when the picture is no kind of sheet. */
  readonly cells: readonly ({ art: Art; pixels: Pixels } | null)[];
  readonly hasAlpha: boolean;
  readonly hiddenColourPx: number;
  readonly caveats: readonly Caveat[];
}

/** A job: decodes a finished sheet and crops each cell to its art. */
export async function readSheet(bytes: Bytes, name: string): Promise<SheetReading> {
  const [source, { picture: sheet, caveats }] = await Promise.all([hashOf(bytes), openStill(bytes, name)]);
  const ref = { source, edition: LATEST_EDITION };
  const hiddenColourPx = clearHiddenColour(sheet);
  const layout = layoutOfSize(sheet);
  const columns = sheet.width / CELL.width;
  const count = layout || isOlderHermesSize(sheet) ? (columns * sheet.height) / CELL.height : 0;
  const cells = range(count).map((cell) => {
    const corner = { x: (cell % columns) * CELL.width, y: Math.floor(cell / columns) * CELL.height };
    const crop = boundsOf(sheet, 0, { ...CELL, ...corner });
    return crop && { art: { ...ref, crop }, pixels: cutArt(sheet, { ...ref, crop }) };
  });
  const hasAlpha = sheet.data.some((value, at) => at % 4 === 3 && value < 255);
  return { ref, width: sheet.width, height: sheet.height, layout, cells, hasAlpha, hiddenColourPx, caveats };
}
