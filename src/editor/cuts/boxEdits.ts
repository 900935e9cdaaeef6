import { clamp } from 'es-toolkit';
import type { Cutting } from '../../atlas/project';
import { intoLines } from '../../cutout/figures/lines';
import { leastBy } from '../../helpers/lists';
import { bottomOf, centreYOf, rectBetween, rightOf, unionOf } from '../../pixels/geometry';
import type { Point, Rect, Size } from '../../pixels/pixels';

const LEAST_SIDE_PX = 4;

/** The edges that a handle moves. All four move the whole box. */
export const GRIPS = ['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'] as const;
export type Grip = (typeof GRIPS)[number] | 'nesw';

export function dragged(box: Rect, grip: Grip, by: Point, picture: Size): Rect {
  const [dx, dy] = [Math.round(by.x), Math.round(by.y)];
  if (grip === 'nesw')
    return {
      ...box,
      x: clamp(box.x + dx, 0, picture.width - box.width),
      y: clamp(box.y + dy, 0, picture.height - box.height),
    };
  const edge = (side: string, at: number, step: number, least: number, most: number): number =>
    grip.includes(side) ? clamp(at + step, least, most) : at;
  return rectBetween(
    {
      x: edge('w', box.x, dx, 0, rightOf(box) - LEAST_SIDE_PX),
      y: edge('n', box.y, dy, 0, bottomOf(box) - LEAST_SIDE_PX),
    },
    {
      x: edge('e', rightOf(box), dx, box.x + LEAST_SIDE_PX, picture.width),
      y: edge('s', bottomOf(box), dy, box.y + LEAST_SIDE_PX, picture.height),
    },
  );
}

export function halvesOf(box: Rect): Rect[] {
  const width = Math.floor(box.width / 2);
  return width < LEAST_SIDE_PX
    ? [box]
    : [
        { ...box, width },
        { ...box, x: box.x + width, width: box.width - width },
      ];
}

export const boxesOf = ({ lines }: Cutting): Rect[] => lines.flatMap(({ boxes }) => boxes);

/** Sorts the boxes into lines. Each goes where the line that lay there before went. */
export function withBoxes(cutting: Cutting, boxes: readonly Rect[]): Cutting {
  const middle = (line: readonly Rect[]): number => centreYOf(unionOf(line));
  const lines = intoLines(boxes, (box) => box).map((line) => {
    const before =
      cutting.lines.length > 0
        ? leastBy(cutting.lines, (each) => Math.abs(middle(each.boxes) - middle(line)))
        : null;
    return { to: before?.to ?? 'tray', boxes: line };
  });
  return { ...cutting, lines };
}
