import { cellAt } from '../../atlas/board';
import { fittedPoint } from '../../atlas/fit';
import { CELL, rowOf } from '../../atlas/grid';
import { contains } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import type { Editor } from '../model/editor';
import { dataAt } from '../ui/followDrag';

const surfaceAt = ({ x, y }: Point): DOMRect | undefined =>
  document
    .elementFromPoint(x, y)
    ?.closest('.sheet-body')
    ?.querySelector('.sheet-surface')
    ?.getBoundingClientRect();

/** The cell at a point of the page, for drags that start outside the sheet. A row's label counts as its first cell. */
export function cellUnder(editor: Editor, { x, y }: Point): number | null {
  const surface = surfaceAt({ x, y });
  if (!surface) return null;
  const point = editor.camera.toSheet({ x: x - surface.left, y: y - surface.top });
  return cellAt(editor.camera.state.board, { ...point, x: Math.max(0, point.x) });
}

/** The row at a point of the page. It reaches from its label to the far side of its takes. */
export function rowUnder(editor: Editor, { x, y }: Point): number | undefined {
  const tile = dataAt({ x, y }, 'row');
  if (tile) return tile.value;
  if (editor.camera.state.openedCell !== null)
    return surfaceAt({ x, y }) && rowOf(editor.camera.state.openedCell);
  const surface = surfaceAt({ x, y });
  const cell =
    surface &&
    cellAt(editor.camera.state.board, { x: 0, y: editor.camera.toSheet({ x, y: y - surface.top }).y });
  return cell === null || cell === undefined ? undefined : rowOf(cell);
}

/** The point of the opened cell that lies at a point of the page. On the whole sheet, a drop is too rough to place anything by. */
export function openedPointUnder(
  editor: Editor,
  { x, y }: Point,
): { cell: number; point: Point } | undefined {
  const [surface, { openedCell: cell }] = [surfaceAt({ x, y }), editor.camera.state];
  const point =
    surface &&
    cell !== null &&
    editor.camera.pointOnPet(cell, editor.camera.toSheet({ x: x - surface.left, y: y - surface.top }));
  return point && contains(CELL, fittedPoint(editor.camera.state.fit, point)) ? { cell, point } : undefined;
}
