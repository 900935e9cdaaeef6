// Edits that change where a frame sits in its cell. None touches its pixels.
import { clamp } from 'es-toolkit';
import { roundTo } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import type { Point } from '../../pixels/pixels';
import { CELL, MOST_STRETCH } from '../grid';
import { frameRect, placedRect, type Edit, type Frame, type Placement } from '../project';

/** The longest side that scaled art may have, in cell pixels. */
const SIDE_LIMITS = { least: 4, most: CELL.height * 6 };

export function placed(frame: Frame, change: Partial<Placement>): Frame {
  const { rotation: turned = 0, stretch: stretched = 1, ...placement } = { ...frame.placement, ...change };
  const rotation = roundTo(turned - 360 * Math.round(turned / 360), 4);
  // Rounded, so that an edit and its opposite return to a whole pixel and the art is again copied exactly.
  const [x, y, scale] = [roundTo(placement.x, 4), roundTo(placement.y, 4), roundTo(placement.scale, 9)];
  const stretch = roundTo(stretched, 6);
  const rest = { ...(rotation !== 0 && { rotation }), ...(stretch !== 1 && { stretch }) };
  return { ...frame, placement: { ...placement, x, y, scale, ...rest } };
}

export function moved(frame: Frame, dx: number, dy: number): Frame {
  return placed(frame, { x: frame.placement.x + dx, y: frame.placement.y + dy });
}

/** Mirrors about the centre guide, so that a row's frames stay in register with each other. */
export function flipped(frame: Frame): Frame {
  const { x, width } = frameRect(frame);
  return placed(frame, {
    x: CELL.width - x - width,
    flipped: !frame.placement.flipped,
    rotation: -(frame.placement.rotation ?? 0),
  });
}

export function scaledAbout(frame: Frame, pivot: Point, wantedScale: number): Frame {
  const side = Math.max(frame.art.crop.width, frame.art.crop.height);
  const scale = clamp(wantedScale, Math.min(1, SIDE_LIMITS.least / side), SIDE_LIMITS.most / side);
  const factor = scale / frame.placement.scale;
  return placed(frame, {
    scale,
    x: pivot.x + (frame.placement.x - pivot.x) * factor,
    y: pivot.y + (frame.placement.y - pivot.y) * factor,
  });
}

/** Makes the art so many times as tall, and no wider. What lies at `pivotY` stays there. */
export function stretchedAbout(frame: Frame, pivotY: number, factor: number): Frame {
  const { y, stretch: before = 1 } = frame.placement;
  const stretch = clamp(before * factor, 1 / MOST_STRETCH, MOST_STRETCH);
  return placed(frame, { stretch, y: pivotY + ((y - pivotY) * stretch) / before });
}

export function changeFrames(cells: readonly number[], change: (frame: Frame, cell: number) => Frame): Edit {
  return (project) => ({
    ...project,
    cells: project.cells.map((frame, cell) => (frame && cells.includes(cell) ? change(frame, cell) : frame)),
  });
}

export function moveFrames(cells: readonly number[], dx: number, dy: number): Edit {
  return changeFrames(cells, (frame) => moved(frame, dx, dy));
}

export function flipFrames(cells: readonly number[]): Edit {
  return changeFrames(cells, flipped);
}

/** Scales about the point where the guides cross, so that standing feet stay down. */
export function scaleFrames(cells: readonly number[], across: number, down = across): Edit {
  return (project) => {
    const pivot = { x: CELL.width / 2, y: project.baselineY };
    return changeFrames(cells, (frame) =>
      stretchedAbout(scaledAbout(frame, pivot, frame.placement.scale * across), pivot.y, down / across),
    )(project);
  };
}

/** Makes room for `more` clear pixels all round the art, and leaves it where it is. */
export function withMargin(frame: Frame, more: number): Frame {
  const { x, y, width, height } = placedRect(frame.placement, { width: more, height: more });
  const margin = (frame.art.margin ?? 0) + more;
  return placed(
    { ...frame, art: withField(frame.art, 'margin', margin || undefined) },
    { x: x - width, y: y - height },
  );
}

/** Each frame turns about the middle of its own art. */
export function rotateFrames(cells: readonly number[], degrees: number): Edit {
  return changeFrames(cells, (frame) =>
    placed(frame, { rotation: (frame.placement.rotation ?? 0) + degrees }),
  );
}

export function setBaseline(y: number): Edit {
  return (project) => ({ ...project, baselineY: clamp(Math.round(y), 1, CELL.height) });
}
