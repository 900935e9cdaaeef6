import { leastBy } from '../helpers/lists';
import { smallest } from '../helpers/numbers';
import type { Point } from '../pixels/pixels';
import { connectedRegions, runsOf, visibleStencil, type Region } from '../pixels/regions';
import type { RenderedCell } from './renderedCell';

const found = new WeakMap<RenderedCell, Region[]>();

/** The separate pieces of a cell's art, largest first, in cell pixels. */
export function piecesOf(cell: RenderedCell): Region[] {
  const pieces =
    found.get(cell) ??
    connectedRegions(runsOf(visibleStencil(cell.sprite), cell.spriteAt)).sort((a, b) => b.area - a.area);
  found.set(cell, pieces);
  return pieces;
}

/** The piece at a point, or the nearest one within `reach` of it. */
export function pieceNear(cell: RenderedCell, { x, y }: Point, reach: number): Region | undefined {
  const distanceTo = ({ runs }: Region): number =>
    smallest(runs.map(([row, from, to]) => Math.hypot(row + 0.5 - y, Math.max(0, from - x, x - to))));
  return leastBy(
    piecesOf(cell).filter((piece) => distanceTo(piece) <= reach),
    distanceTo,
  );
}
