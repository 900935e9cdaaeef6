// A cell that an edit has not changed is the same object afterwards, so what was measured of it still holds.
import { ROWS } from '../atlas/grid';
import type { RenderedCell } from '../atlas/renderedCell';
import { perObject } from '../helpers/perObject';

export const perCell = <Result>(measure: (cell: RenderedCell) => Result): ((cell: RenderedCell) => Result) =>
  perObject(measure);

export function perRow<Result>(
  measure: (cells: readonly RenderedCell[]) => Result,
): (cells: readonly RenderedCell[]) => Result {
  const known = new WeakMap<RenderedCell, { cells: readonly RenderedCell[]; result: Result }[]>();
  return (cells) => {
    const earlier = known.get(cells[0]) ?? [];
    const same = earlier.find(
      (each) => each.cells.length === cells.length && each.cells.every((cell, at) => cell === cells[at]),
    );
    if (same) return same.result;
    const result = measure(cells);
    // Rows may begin with the same cell, but an old version of one must not be kept for ever.
    known.set(cells[0], [{ cells, result }, ...earlier.slice(0, ROWS[2])]);
    return result;
  };
}
