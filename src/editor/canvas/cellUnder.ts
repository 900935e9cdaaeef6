import { CELL, cellAt, pointInCell, rowOf } from '../../atlas/grid';
import { contains } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { toSheet, useCamera } from '../model/camera';
import { currentProject } from '../model/document';

const surfaceAt = ({ x, y }: Point): DOMRect | undefined =>
  document
    .elementFromPoint(x, y)
    ?.closest('.sheet-body')
    ?.querySelector('.sheet-surface')
    ?.getBoundingClientRect();

/** The cell at a point of the page, for drags that start outside the sheet. A row's label counts as its first cell. */
export function cellUnder({ x, y }: Point): number | null {
  const surface = surfaceAt({ x, y });
  if (!surface) return null;
  const point = toSheet({ x: x - surface.left, y: y - surface.top });
  return cellAt(currentProject().layout, { ...point, x: Math.max(0, point.x) });
}

/** The row at a point of the page. It reaches from its label to the far side of its takes. */
export function rowUnder({ x, y }: Point): number | undefined {
  const surface = surfaceAt({ x, y });
  const cell = surface && cellAt(currentProject().layout, { x: 0, y: toSheet({ x, y: y - surface.top }).y });
  return cell === null || cell === undefined ? undefined : rowOf(cell);
}

/** The point of the opened cell that lies at a point of the page. On the whole sheet, a drop is too rough to place anything by. */
export function openedPointUnder({ x, y }: Point): { cell: number; point: Point } | undefined {
  const [surface, { openedCell: cell }] = [surfaceAt({ x, y }), useCamera.getState()];
  const point =
    surface && cell !== null && pointInCell(cell, toSheet({ x: x - surface.left, y: y - surface.top }));
  return point && contains(CELL, point) ? { cell, point } : undefined;
}
