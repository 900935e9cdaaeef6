// Edits that change where a frame sits in its cell. None touches its pixels.
import { clamp } from 'es-toolkit';
import { roundTo } from '../../helpers/numbers';
import type { Point } from '../../pixels/pixels';
import { mirroredBend } from '../bend';
import { CELL } from '../grid';
import { frameRect, type Edit, type Frame, type Placement } from '../project';

/** The longest side that scaled art may have, in cell pixels. */
const SIDE_LIMITS = { least: 4, most: CELL.height * 6 };

export function placed(frame: Frame, change: Partial<Placement>): Frame {
  const { rotation: turned = 0, ...placement } = { ...frame.placement, ...change };
  const rotation = roundTo(turned - 360 * Math.round(turned / 360), 4);
  // Rounded, so that an edit and its opposite return to a whole pixel and the art is again copied exactly.
  const [x, y, scale] = [roundTo(placement.x, 4), roundTo(placement.y, 4), roundTo(placement.scale, 9)];
  return { ...frame, placement: { ...placement, x, y, scale, ...(rotation !== 0 && { rotation }) } };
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
    ...(frame.placement.bend && { bend: mirroredBend(frame.placement.bend) }),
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
export function scaleFrames(cells: readonly number[], factor: number): Edit {
  return (project) => {
    const pivot = { x: CELL.width / 2, y: project.baselineY };
    return changeFrames(cells, (frame) => scaledAbout(frame, pivot, frame.placement.scale * factor))(project);
  };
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
