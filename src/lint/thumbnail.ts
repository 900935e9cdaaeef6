import type { RenderedCell } from '../atlas/renderedCell';
import { createPixels, differenceBetween, type Pixels } from '../pixels/pixels';
import { perCell, perRow } from './remember';

const BLOCK_PX = 4;

/** A small copy of the cell, for comparing frames quickly. */
export const thumbnailOf = perCell(({ pixels: { data, width, height } }): Pixels => {
  const small = createPixels(width / BLOCK_PX, height / BLOCK_PX);
  // Four of each block's pixels are enough to tell poses apart.
  const offsets = [0, 2, 2 * width, 2 * width + 2].map((offset) => 4 * (offset + width + 1));
  for (let y = 0, to = 0; y < height; y += BLOCK_PX) {
    for (let x = 0; x < width; x += BLOCK_PX, to += 4) {
      const from = (y * width + x) * 4;
      const alpha =
        data[from + offsets[0] + 3] +
        data[from + offsets[1] + 3] +
        data[from + offsets[2] + 3] +
        data[from + offsets[3] + 3];
      if (alpha === 0) continue;
      for (let channel = 0; channel < 3; channel++) {
        let total = 0;
        for (const offset of offsets) total += data[from + offset + channel] * data[from + offset + 3];
        small.data[to + channel] = total / alpha;
      }
      small.data[to + 3] = alpha / 4;
    }
  }
  return small;
});

/** How unlike each frame of a row is to each other. */
export const differencesIn = perRow((cells): number[][] => {
  const table = cells.map(() => cells.map(() => 0));
  cells.forEach((a, row) =>
    cells
      .slice(0, row)
      .forEach(
        (b, column) =>
          (table[row][column] = table[column][row] = differenceBetween(thumbnailOf(a), thumbnailOf(b))),
      ),
  );
  return table;
});

/** Whether hardly a pixel differs visibly. A blink or a glance is more than this. */
export function looksTheSame(a: RenderedCell, b: RenderedCell): boolean {
  const [left, right] = [a.pixels.data, b.pixels.data];
  let differing = 0;
  for (let at = 0; a !== b && at < left.length && differing <= 12; at += 4) {
    const change =
      Math.abs(left[at] - right[at]) +
      Math.abs(left[at + 1] - right[at + 1]) +
      Math.abs(left[at + 2] - right[at + 2]);
    if (Math.abs(left[at + 3] - right[at + 3]) > 32 || (left[at + 3] > 128 && change > 60)) differing++;
  }
  return differing <= 12;
}
