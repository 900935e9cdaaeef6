import { cellAt } from '../../atlas/grid';
import type { Point } from '../../pixels/pixels';
import { currentProject } from '../state/document';
import { toSheet } from './camera';

/** The cell at a point of the page, for drags that start outside the sheet. A row's label counts as its first cell. */
export function cellUnder({ x, y }: Point): number | null {
  const surface = document.elementFromPoint(x, y)?.closest('.sheet-body')?.querySelector('.sheet-surface');
  if (!surface) return null;
  const { left, top } = surface.getBoundingClientRect();
  const point = toSheet({ x: x - left, y: y - top });
  return cellAt(currentProject().layout, x < left ? { ...point, x: 0 } : point);
}
