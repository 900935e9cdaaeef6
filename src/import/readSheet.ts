import { range } from 'es-toolkit';
import { cellCount, cellRect, layoutOfSize, type Layout } from '../atlas/grid';
import type { Art, SourceId } from '../atlas/project';
import { cutArt } from '../cutout/cutArt';
import { hashOf, type Bytes } from '../helpers/bytes';
import { decodeImage } from '../pixels/codecs';
import { boundsOf, clearHiddenColour, type Pixels, type Size } from '../pixels/pixels';

export interface SheetReading extends Size {
  readonly id: SourceId;
  /** Undefined, with no cells, when the picture is not the size of a sheet. */
  readonly layout: Layout | undefined;
  readonly cells: readonly ({ art: Art; pixels: Pixels } | null)[];
  readonly hasAlpha: boolean;
  readonly hiddenColourPx: number;
}

/** A job: decodes a finished sheet and crops each cell to its art. */
export async function readSheet(bytes: Bytes, name: string): Promise<SheetReading> {
  const [id, sheet] = await Promise.all([hashOf(bytes), decodeImage(bytes, name)]);
  const hiddenColourPx = clearHiddenColour(sheet);
  const layout = layoutOfSize(sheet);
  const cells = range(layout ? cellCount(layout) : 0).map((cell) => {
    const crop = boundsOf(sheet, 0, cellRect(cell));
    return crop && { art: { source: id, crop }, pixels: cutArt(sheet, { source: id, crop }) };
  });
  const hasAlpha = sheet.data.some((value, at) => at % 4 === 3 && value < 255);
  return { id, width: sheet.width, height: sheet.height, layout, cells, hasAlpha, hiddenColourPx };
}
