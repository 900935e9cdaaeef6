import { centreXOf, centreYOf, overlapInX, overlapInY } from '../../pixels/geometry';
import type { Rect } from '../../pixels/pixels';

/** Sorts things into the lines that they are drawn in, top to bottom and left to right. */
export function intoLines<Item>(items: readonly Item[], boxOf: (item: Item) => Rect): Item[][] {
  const lines: Item[][] = [];
  for (const item of items.toSorted((a, b) => centreYOf(boxOf(a)) - centreYOf(boxOf(b)))) {
    const box = boxOf(item);
    const isLevel = (other: Item): boolean =>
      overlapInY(box, boxOf(other)) > 0.35 * Math.min(box.height, boxOf(other).height);
    if (lines.at(-1)?.some(isLevel)) lines[lines.length - 1].push(item);
    else lines.push([item]);
  }
  // The top of a jump is above its neighbours, but never over one.
  const isStacked = (a: Rect, b: Rect): boolean => overlapInX(a, b) > 0.4 * Math.min(a.width, b.width);
  const joined: Item[][] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    if (above && !above.some((a) => line.some((b) => isStacked(boxOf(a), boxOf(b))))) above.push(...line);
    else joined.push(line);
  }
  return joined.map((line) => line.sort((a, b) => centreXOf(boxOf(a)) - centreXOf(boxOf(b))));
}
