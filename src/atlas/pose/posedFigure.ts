// A posed frame is drawn through its mesh once. From then on it is a figure, which is coloured and placed like any other.
import { checksum } from '../../helpers/checksum';
import { present } from '../../helpers/lists';
import { roundTo } from '../../helpers/numbers';
import { perObject } from '../../helpers/perObject';
import { centreOf } from '../../pixels/geometry';
import { wholeOf } from '../../pixels/pixels';
import { withinPixel, type Drawing, type Sprite } from '../drawing';
import { flipped } from '../edits/placement';
import { placedPoint, placementAt, unplacedPoint } from '../frameSpace';
import { artRect, keyOf, type Placement, type Recipe } from '../project';

/** It lies at `offset` when its frame's placement is `under`. */
export interface PosedFigure extends Sprite {
  readonly under: Placement;
}

/** Enlarged by more than this, a figure is posed again. */
const MOST_ENLARGEMENT = 1.02;

const markOf = perObject((part: object): string => checksum(keyOf(part)));

/** Of all that is drawn into the figure. */
export const markOfPose = ({ art, pose, matches }: Recipe): string =>
  present([art, pose, matches]).map(markOf).join();

/** Blocks lie where they were found, so a snapped figure serves one placement only. */
export const markOfGrid = ({ snap, placement }: Drawing): string | undefined =>
  snap && markOf({ snap, placement });

export const storedFigureOf = (frame: Recipe): Recipe['posed'] =>
  frame.pose && frame.posed?.of === markOfPose(frame) ? frame.posed : undefined;

export function figureServes(drawing: Drawing): boolean {
  const posed = storedFigureOf(drawing);
  if (!posed || posed.onGrid !== markOfGrid(drawing)) return false;
  const { crisp, rotation, scale, stretch = 1 } = posed.under;
  const taller = (drawing.placement.stretch ?? 1) / stretch;
  // Turned pixels cannot be stretched along the figure's own height.
  if (rotation && taller !== 1) return false;
  return crisp || drawing.placement.scale * Math.max(1, taller) <= MOST_ENLARGEMENT * scale;
}

/** Unflipped, so that a run and its mirror image share their figures. */
export const usualPosedAt = (frame: Recipe): Placement =>
  withinPixel((frame.placement.flipped ? flipped({ ...frame, take: 0 }) : frame).placement);

/** Where the figure goes for its frame to lie at `placement`. */
export function placementOfFigure({ pixels, offset, under }: PosedFigure, frame: Recipe): Placement {
  const { scale, stretch = 1, rotation = 0, flipped: isFlipped } = frame.placement;
  const middle = unplacedPoint({ ...frame, placement: under }, centreOf({ ...wholeOf(pixels), ...offset }));
  const [mirrored, taller] = [isFlipped !== under.flipped, roundTo(stretch / (under.stretch ?? 1), 6)];
  const spot = {
    ...placedPoint(frame.placement, artRect(frame.art), middle),
    scale: scale / under.scale,
    angle: rotation + (mirrored ? 1 : -1) * (under.rotation ?? 0),
    mirrored,
  };
  const placement = placementAt({ width: pixels.width, height: pixels.height * taller }, spot, false);
  return { ...placement, crisp: under.crisp, ...(taller !== 1 && { stretch: taller }) };
}
