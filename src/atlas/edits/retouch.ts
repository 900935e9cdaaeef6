// Retouching. The source is never changed: each touch is a note on the frame.
import { mapValues } from 'es-toolkit';
import { roundTo } from '../../helpers/numbers';
import type { Colour } from '../../pixels/colour';
import { bottomOf, inset, rightOf } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import {
  clipRuns,
  grownRuns,
  regionOf,
  runsOf,
  stamp,
  stencilOf,
  type Region,
  type Run,
} from '../../pixels/regions';
import { toCellPoint, toSourcePoint, toSourceRuns } from '../frameSpace';
import { piecesOf } from '../pieces';
import { artRect, type Art, type Edit, type Frame, type Touch } from '../project';
import type { RenderedCell } from '../renderedCell';
import { boxOfTouch, strokeRuns } from '../touches';
import { changeFrames, moved, withMargin } from './placement';

/** A piece's soft edge reaches this far beyond what is plainly visible. */
const HALO_PX = 3;

export function withTouch(frame: Frame, touch: Touch): Frame {
  const box = boxOfTouch(touch);
  if (!box) return frame;
  const { art } = frame;
  const touched = { ...frame, art: { ...art, touches: [...(art.touches ?? []), touch] } };
  if (!['paint', 'brush', 'paste'].includes(touch.kind)) return touched;
  // Paint may go beyond the art, so the art grows, equally all round.
  const area = artRect(art);
  const more = Math.max(
    0,
    area.x - box.x,
    area.y - box.y,
    rightOf(box) - rightOf(area),
    bottomOf(box) - bottomOf(area),
  );
  return more === 0 ? touched : withMargin(touched, more);
}

/** A retouch by the artist, which can later be repeated on other frames. */
export const retouch = (cell: number, touchOf: (frame: Frame) => Touch): Edit =>
  changeFrames([cell], (frame) => withTouch(frame, { ...touchOf(frame), isOwn: true }));

type HardTouch = Omit<Extract<Touch, { runs: unknown }>, 'runs'>;

/** Here and below, points and `size`, the brush's width, are in cell pixels. */
export function brush(cell: number, touch: HardTouch, path: readonly Point[], size: number): Edit {
  return retouch(cell, (frame) => ({
    ...touch,
    runs: strokeRuns(
      path.map((point) => toSourcePoint(frame, point)),
      size / 2 / frame.placement.scale,
    ),
  }));
}

export type Stop = Point & { readonly pressure: number };

export function softBrush(
  cell: number,
  paint: { colour: Colour; opacity: number },
  path: readonly Stop[],
  size: number,
): Edit {
  return retouch(cell, (frame) => ({
    kind: 'brush',
    ...paint,
    radius: roundTo(size / 2 / frame.placement.scale, 2),
    path: path.map((stop) =>
      mapValues({ ...toSourcePoint(frame, stop), pressure: stop.pressure }, (value) => roundTo(value, 2)),
    ),
  }));
}

export function fill(cell: number, colour: Colour, point: Point, tolerance: number): Edit {
  return retouch(cell, (frame) => ({ kind: 'fill', colour, seed: toSourcePoint(frame, point), tolerance }));
}

/** Keeps only the retouches that `isKept` picks. With none left, the art is again as it was cut. */
export function withTouchesOnly(frame: Frame, isKept: (touch: Touch) => boolean): Frame {
  const { touches = [], ...art } = frame.art;
  const kept = touches.filter(isKept);
  if (kept.length === touches.length) return frame;
  if (kept.length > 0) return { ...frame, art: { ...frame.art, touches: kept } };
  return withMargin({ ...frame, art }, -(art.margin ?? 0));
}

export const isByHand = ({ isOwn, repeat }: Touch): boolean => !!isOwn || repeat !== undefined;

/** What the fixes of Checks have erased stays erased. */
export const clearRetouches = (cells: readonly number[]): Edit =>
  changeFrames(cells, (frame) => withTouchesOnly(frame, (touch) => !isByHand(touch)));

/** The pixels of some of a cell's pieces with their soft edges, but none of the rest of its art. */
export function runsAround(rendered: RenderedCell, pieces: readonly Region[]): Run[] {
  const runs = pieces.flatMap((piece) => piece.runs);
  const area = inset(regionOf(runs).box, -HALO_PX);
  const stencil = stencilOf(grownRuns(runs, HALO_PX), area);
  const rest = stencilOf(
    piecesOf(rendered).flatMap((piece) => clipRuns(piece.runs, area)),
    area,
  );
  stamp(rest, runs, 0, area);
  stamp(stencil, grownRuns(runsOf(rest, area), 1), 0, area);
  stamp(stencil, runs, 1, area);
  return runsOf(stencil, area);
}

export function erasePieces(cell: number, rendered: RenderedCell, pieces: readonly Region[]): Edit {
  return changeFrames([cell], (frame) =>
    withTouch(frame, { kind: 'erase', runs: toSourceRuns(frame, runsAround(rendered, pieces)) }),
  );
}

/** The frame cut afresh from the same picture. Its retouches are kept, and every pixel stays where it is in the cell. */
export function withCut(frame: Frame, cut: Art): Frame {
  const { touches, margin } = frame.art;
  const next = { ...frame, art: { ...cut, ...(touches && { touches }), ...(margin && { margin }) } };
  const [from, to] = [toCellPoint(next, cut.crop), toCellPoint(frame, cut.crop)];
  return moved(next, to.x - from.x, to.y - from.y);
}

/** The retouches that repeating would carry: the artist's new ones, or else those that were repeated last. */
export function repeatableIn(frame: Frame | null | undefined): Touch[] {
  const touches = frame?.art.touches ?? [];
  const last = touches.findLast(({ repeat }) => repeat !== undefined)?.repeat;
  return touches.some(({ isOwn }) => isOwn)
    ? touches.filter(({ isOwn }) => isOwn)
    : touches.filter(({ repeat }) => repeat !== undefined && repeat === last);
}
