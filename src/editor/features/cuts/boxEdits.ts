import { clamp } from 'es-toolkit';
import { ROWS } from '../../../atlas/grid';
import type { Cutting, RowChoice, Stroke } from '../../../atlas/project';
import { intoLines } from '../../../cutout/figures/lines';
import { tilesOf, type Grid } from '../../../cutout/figures/tiles';
import { leastBy, present } from '../../../helpers/lists';
import {
  bottomOf,
  centreOf,
  centreYOf,
  distanceBetween,
  gapBetween,
  inset,
  intersection,
  rectAround,
  rectBetween,
  rightOf,
  unionOf,
} from '../../../pixels/geometry';
import { wholeOf, type Point, type Rect, type Size } from '../../../pixels/pixels';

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

/** One box for each tile. The lines of a sheet that began at idle take the rows in order. */
export function slicedByGrid(cutting: Cutting, area: Rect, grid: Grid): Cutting {
  const first = cutting.lines.at(0)?.to ?? 'tray';
  const rowFor = (line: number): RowChoice =>
    first !== 0 ? first : line < ROWS[grid.rows === ROWS[2] ? 2 : 1] ? line : 'tray';
  return { ...cutting, lines: tilesOf(area, grid).map((boxes, line) => ({ to: rowFor(line), boxes })) };
}

/** A stroke that keeps something outside every cut makes the nearest cut larger. */
export function withStroke(cutting: Cutting, stroke: Stroke, picture: Size): Cutting {
  const [boxes, strokes] = [boxesOf(cutting), [...(cutting.strokes ?? []), stroke]];
  const reach = intersection(inset(rectAround(stroke.path), -Math.ceil(2 * stroke.radius)), wholeOf(picture));
  if (stroke.kind === 'remove' || !reach) return { ...cutting, strokes };
  const nearest = leastBy(
    boxes,
    (box) => distanceBetween(centreOf(box), centreOf(reach)) + 9 * gapBetween(box, reach),
  ) as Rect | undefined;
  return withBoxes({ ...cutting, strokes }, [
    ...boxes.filter((box) => box !== nearest),
    unionOf(present([nearest, reach])),
  ]);
}
