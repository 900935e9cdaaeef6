import { clamp, minBy, pick } from 'es-toolkit';
import { ROWS } from '../../../atlas/grid';
import type { Background, Cutting, RowChoice, Stroke } from '../../../atlas/project';
import { intoLines } from '../../../cutout/figures/lines';
import { tilesOf, type Grid } from '../../../cutout/figures/tiles';
import { middleOf } from '../../../cutout/keyer/recipe';
import { leastBy, present } from '../../../helpers/lists';
import { colourDistance } from '../../../pixels/colour';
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

/** Where the line that lay there before went. */
function rowOfLineAt({ lines }: Cutting, line: readonly Rect[]): RowChoice {
  const middle = (boxes: readonly Rect[]): number => centreYOf(unionOf(boxes));
  return minBy(lines, ({ boxes }) => Math.abs(middle(boxes) - middle(line)))?.to ?? 'tray';
}

/** Sorts the boxes into lines. */
export function withBoxes(cutting: Cutting, boxes: readonly Rect[]): Cutting {
  const lines = intoLines(boxes, (box) => box).map((line) => ({
    to: rowOfLineAt(cutting, line),
    boxes: line,
  }));
  return { ...cutting, lines };
}

/** One box for each tile. A whole sheet that had been taken for idle alone takes the rows in order. */
export function slicedByGrid(cutting: Cutting, area: Rect, grid: Grid): Cutting {
  const isNewSheet = cutting.lines.length === 1 && cutting.lines[0].to === 0 && grid.rows > 2;
  const rowFor = (boxes: readonly Rect[], line: number): RowChoice =>
    !isNewSheet ? rowOfLineAt(cutting, boxes) : line < ROWS[grid.rows === ROWS[2] ? 2 : 1] ? line : 'tray';
  return {
    ...cutting,
    lines: tilesOf(area, grid).map((boxes, line) => ({ to: rowFor(boxes, line), boxes })),
  };
}

/** Keys that are further apart than this are not one key in another light. */
const SAME_KEY = 90;

/** `own`, with the settings of `model`. A picture on another key keeps that, and the tolerance that suits it. */
export function withSettingsOf(model: Background, own: Background): Background {
  const isSameKey =
    !!model.key && !!own.key && colourDistance(middleOf(model.key), middleOf(own.key)) <= SAME_KEY;
  return { ...own, ...pick(model, isSameKey ? ['tolerance', 'protect', 'gaps'] : ['gaps']) };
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
