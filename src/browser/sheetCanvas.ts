import { CELL, cellRect, COLUMNS, isExtraCell } from '../atlas/grid';
import { boundsOf, VISIBLE_ALPHA } from '../pixels/pixels';

/** Shows one cell across the whole canvas. The picture is a sheet, or the strip of an extra action, and may be a scaled copy. */
export function drawCell(
  canvas: HTMLCanvasElement,
  picture: ImageBitmap | HTMLImageElement,
  cell: number,
): void {
  const { x, y, width, height } = cellRect(cell);
  const [scale, top] = isExtraCell(cell)
    ? [picture.height / height, 0]
    : [picture.width / (COLUMNS * width), y];
  const context = canvas.getContext('2d');
  context?.clearRect(0, 0, canvas.width, canvas.height);
  context?.drawImage(
    picture,
    x * scale,
    top * scale,
    width * scale,
    height * scale,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  canvas.dataset.cell = String(cell);
}

const drawn = new WeakMap<ImageBitmap, Map<number, boolean>>();

export function isCellDrawn(sheet: ImageBitmap, cell: number): boolean {
  const known = drawn.get(sheet) ?? new Map<number, boolean>();
  if (!known.has(cell)) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: CELL.width / 4,
      height: CELL.height / 4,
    });
    drawCell(canvas, sheet, cell);
    const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    drawn.set(sheet, known.set(cell, !!pixels && boundsOf(pixels, VISIBLE_ALPHA) !== null));
  }
  return known.get(cell) ?? false;
}
