// Petsmith's templates are known by their layer of guides, which is never art. See `export/templates`.
import { difference, range } from 'es-toolkit';
import { fileNameOfRow, standardCells } from '../../atlas/actions';
import {
  CELL,
  cellCount,
  columnOf,
  layoutOfShape,
  NEUTRAL_CELL,
  rowOf,
  ROWS,
  sheetSize,
  type Layout,
} from '../../atlas/grid';
import { crop, type Pixels, type Size } from '../../pixels/pixels';
import type { Clip, Tag } from './clip';

export const GUIDE_LAYER = 'Petsmith guides';
export const isGuideLayer = (name = ''): boolean => name.toLowerCase().startsWith(GUIDE_LAYER.toLowerCase());

export interface TemplateRow {
  /** It names the row as a file would. */
  readonly name: string;
  readonly cells: readonly number[];
}

export function templateRows(layout: Layout): TemplateRow[] {
  const rows = range(ROWS[layout]).map((row) => ({ name: fileNameOfRow(row), cells: standardCells(row) }));
  return layout === 2 ? [...rows, { name: 'neutral', cells: [NEUTRAL_CELL] }] : rows;
}

/** A page for each cell in turn, and a tag for each row. */
export function templateTags(layout: Layout): Tag[] {
  const cells = templateRows(layout).flatMap((row) => row.cells);
  return templateRows(layout).map((row) => ({
    name: row.name,
    pages: row.cells.map((cell) => cells.indexOf(cell)),
  }));
}

export const isCellShaped = ({ width, height }: Size): boolean => width * CELL.height === height * CELL.width;

/** A template that is one whole sheet, as a clip of its cells. Art in its spare cells follows them, with no tag. */
export function clipOfSheet(size: Size, draw: () => Pixels): Clip | undefined {
  const [layout, scale] = [layoutOfShape(size), size.width / sheetSize(1).width];
  if (!layout || !Number.isInteger(scale * CELL.width) || !Number.isInteger(scale * CELL.height))
    return undefined;
  const played = templateRows(layout).flatMap((row) => row.cells);
  const cells = [...played, ...difference(range(cellCount(layout)), played)];
  const cell = { width: scale * CELL.width, height: scale * CELL.height };
  function* frames(): Iterable<Pixels> {
    const sheet = draw();
    for (const each of cells)
      yield crop(sheet, { ...cell, x: columnOf(each) * cell.width, y: rowOf(each) * cell.height });
  }
  return {
    ...cell,
    durationsMs: cells.map(() => undefined),
    tags: templateTags(layout),
    isTemplate: true,
    frames,
  };
}
