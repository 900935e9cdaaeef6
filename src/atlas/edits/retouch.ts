// Retouching. The source is never changed: each touch is a note on the frame.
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
import type { RenderedCell } from '../compositor';
import { toCellPoint, toSourcePoint, toSourceRuns } from '../frameSpace';
import { piecesOf } from '../pieces';
import { artRect, type Art, type Edit, type Frame, type Touch } from '../project';
import { strokeRuns } from '../touches';
import { changeFrames, moved } from './placement';

/** A piece's soft edge reaches this far beyond what is plainly visible. */
const HALO_PX = 3;

function withTouch(frame: Frame, touch: Touch): Frame {
  if (touch.runs.length === 0) return frame;
  const { art } = frame;
  const touched = { ...frame, art: { ...art, touches: [...(art.touches ?? []), touch] } };
  if (touch.kind !== 'paint') return touched;
  // Paint may go beyond the art, so the art grows, equally all round.
  const [{ box }, area] = [regionOf(touch.runs), artRect(art)];
  const more = Math.max(
    0,
    area.x - box.x,
    area.y - box.y,
    rightOf(box) - rightOf(area),
    bottomOf(box) - bottomOf(area),
  );
  if (more === 0) return touched;
  const shift = -more * frame.placement.scale;
  return moved({ ...touched, art: { ...touched.art, margin: (art.margin ?? 0) + more } }, shift, shift);
}

/** `path` and `size`, the brush's width, are in cell pixels. */
export function brush(cell: number, touch: Omit<Touch, 'runs'>, path: readonly Point[], size: number): Edit {
  return changeFrames([cell], (frame) =>
    withTouch(frame, {
      ...touch,
      runs: strokeRuns(
        path.map((point) => toSourcePoint(frame, point)),
        size / 2 / frame.placement.scale,
      ),
    }),
  );
}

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
