import { cellRect, COLUMNS } from '../atlas/grid';

/** Shows one cell of a sheet, which may be a scaled copy, across the whole canvas. */
export function drawCell(
  canvas: HTMLCanvasElement,
  sheet: ImageBitmap | HTMLImageElement,
  cell: number,
): void {
  const { x, y, width, height } = cellRect(cell);
  const scale = sheet.width / (COLUMNS * width);
  const context = canvas.getContext('2d');
  context?.clearRect(0, 0, canvas.width, canvas.height);
  context?.drawImage(
    sheet,
    x * scale,
    y * scale,
    width * scale,
    height * scale,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  canvas.dataset.cell = String(cell);
}
