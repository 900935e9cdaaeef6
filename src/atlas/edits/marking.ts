// A marked part of a frame: what the lasso and the wand pick out. Moving it is two retouches, an erasure and a paste.
import { centreOf, shifted } from '../../pixels/geometry';
import { boundsOf, crop, words, type Pixels } from '../../pixels/pixels';
import { clipRuns, regionOf, runsOf, stencilOf, type Run } from '../../pixels/regions';
import { carriedRuns, composed, inverseOf, shiftBy, type Similarity } from '../../pixels/similarity';
import { toSourceSpot } from '../frameSpace';
import { artRect, inOrder, type Art, type Edit, type Patch, type Project } from '../project';
import { changeFrames } from './placement';
import { retouch, withTouchesOnly } from './retouch';

export interface Marked {
  readonly cell: number;
  /** The frame's art as it was when this was true of it. */
  readonly art: Art;
  readonly patch: Patch;
  /** The part of the patch that is marked. */
  readonly shape: readonly Run[];
  /** Where the middle of the patch is, in the frame's source. */
  readonly at: Similarity;
  /** It has been moved or pasted, so it is the frame's last retouch. */
  readonly isFloating: boolean;
}

/** The source pixels that it covers. */
export const runsOfMarked = ({ shape, at, patch }: Marked): Run[] =>
  carriedRuns(composed(at, inverseOf(shiftBy(centreOf(patch.crop)))), shape);

/** The pixels of `runs` alone, which are in the source of the art that `pixels` shows. */
export function lifted(
  art: Art,
  pixels: Pixels,
  runs: readonly Run[],
): { pixels: Pixels; shape: Run[]; at: Similarity } | null {
  const area = artRect(art);
  const inside = clipRuns(runs, area);
  if (inside.length === 0) return null;
  const { box } = regionOf(inside);
  const [part, stencil] = [crop(pixels, shifted(box, -area.x, -area.y)), stencilOf(inside, box)];
  const all = words(part);
  stencil.data.forEach((isMarked, pixel) => (all[pixel] *= isMarked));
  return boundsOf(part) && { pixels: part, shape: runsOf(stencil), at: shiftBy(centreOf(box)) };
}

/** Takes the marked pixels out of the frame. What a floating part hides comes back. */
export function eraseMarked(marked: Marked): Edit {
  if (!marked.isFloating) return retouch(marked.cell, () => ({ kind: 'erase', runs: runsOfMarked(marked) }));
  return changeFrames([marked.cell], (frame) =>
    withTouchesOnly(frame, (touch) => touch !== frame.art.touches?.at(-1)),
  );
}

/** Lays a patch on a frame, with its middle at `spot` of the cell. */
export function pastePatch(cell: number, patch: Patch, spot: Similarity): Edit {
  return retouch(cell, (frame) => {
    const at = toSourceSpot(frame, spot);
    // At its own size it lands on whole pixels, and so is copied exactly.
    const crisp = frame.placement.crisp || (at.angle % 90 === 0 && Math.abs(at.scale - 1) < 1e-3);
    return {
      kind: 'paste',
      patch,
      at: crisp && Math.abs(at.scale - 1) < 1e-3 ? { ...at, scale: 1 } : at,
      crisp,
    };
  });
}

/** However often it is moved and turned, it is resampled once. */
export const moveMarked = (marked: Marked, spot: Similarity): Edit =>
  inOrder(eraseMarked(marked), pastePatch(marked.cell, marked.patch, spot));

/** What is marked once a patch has been laid on the cell. */
export function floatingIn({ cells }: Project, cell: number, shape: readonly Run[]): Marked | null {
  const art = cells[cell]?.art;
  const last = art?.touches?.at(-1);
  return art && last?.kind === 'paste'
    ? { cell, art, patch: last.patch, shape, at: last.at, isFloating: true }
    : null;
}
