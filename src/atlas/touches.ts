import { isEqual, mapValues, range } from 'es-toolkit';
import { roundTo } from '../helpers/numbers';
import { brushSoftly, fillFrom } from '../pixels/brushes';
import { distanceBetween, inset, rectAround, shifted } from '../pixels/geometry';
import { drawOver, fillRect } from '../pixels/painting';
import { crop, paste, wholeOf, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { clipRuns, createStencil, regionOf, runsOf, stamp, type Run } from '../pixels/regions';
import {
  carried,
  carriedRuns,
  composed,
  cornersAt,
  shiftBy,
  tidied,
  type Similarity,
} from '../pixels/similarity';
import { shiftedRuns } from '../pixels/stencils';
import { asSpriteCounts, drawSprite, isOversized, withinPixel } from './drawing';
import { placementAt } from './frameSpace';
import { artRect, patchesOf, type Art, type SourceId, type Touch } from './project';

/** The art before any retouching. */
export const untouchedArt = ({ touches, margin, uncut, ...art }: Art): Art => art;

export const rawArt = ({ source, page, crop, uncut }: Art): Art => ({ source, page, crop, stored: uncut });

export const reveals = ({ touches = [] }: Art): boolean => touches.some(({ kind }) => kind === 'reveal');

/** The pieces of untouched art that retouching this one needs. */
export function partsOf(art: Art): Art[] {
  return [untouchedArt(art), ...(reveals(art) ? [rawArt(art)] : []), ...patchesOf(art)];
}

/** What one of those is drawn from. */
export const blobOfPart = ({ stored, source }: Art): SourceId => stored?.hash ?? source;

/** `pixelsOf` gives each of `partsOf(art)`. */
export function retouched(art: Art, pixelsOf: (part: Art) => Pixels): Pixels {
  if (!art.touches) return pixelsOf(untouchedArt(art));
  const area = artRect(art);
  const widened = (part: Art): Pixels => crop(pixelsOf(part), shifted(area, -art.crop.x, -art.crop.y));
  const result = widened(untouchedArt(art));
  for (const stored of art.touches) {
    const touch = carriedTouch(shiftBy({ x: -area.x, y: -area.y }), stored);
    if (touch.kind === 'brush') brushSoftly(result, touch);
    else if (touch.kind === 'fill') fillFrom(result, touch);
    else if (touch.kind === 'paste') {
      const placement = placementAt(touch.patch.crop, touch.at, touch.crisp);
      const { pixels, offset } = drawSprite(
        pixelsOf(touch.patch),
        withinPixel(placement),
        isOversized(touch.patch.crop, placement) ? asSpriteCounts(wholeOf(result), placement) : undefined,
      );
      drawOver(result, pixels, Math.floor(placement.x) + offset.x, Math.floor(placement.y) + offset.y);
    } else {
      const original = touch.kind === 'restore' ? untouchedArt(art) : touch.kind === 'reveal' && rawArt(art);
      const ink = original && widened(original);
      for (const [y, from, to] of clipRuns(touch.runs, wholeOf(result))) {
        const line = { x: from, y, width: to - from, height: 1 };
        if (ink) paste(result, crop(ink, line), from, y);
        else fillRect(result, line, touch.colour ?? null);
      }
    }
  }
  return result;
}

/** The same retouch in another place. */
export function carriedTouch(by: Similarity, touch: Touch): Touch {
  const carry = <Stop extends Point>(stop: Stop): Stop => ({
    ...stop,
    ...mapValues(carried(by, stop), (value) => roundTo(value, 2)),
  });
  if (touch.kind === 'brush')
    return { ...touch, radius: touch.radius * by.scale, path: touch.path.map(carry) };
  if (touch.kind === 'fill') return { ...touch, seed: carry(touch.seed) };
  if (touch.kind === 'paste') return { ...touch, at: tidied(composed(by, touch.at)) };
  const isWholeStep = isEqual(by, shiftBy({ x: Math.round(by.x), y: Math.round(by.y) }));
  return { ...touch, runs: isWholeStep ? shiftedRuns(touch.runs, by.x, by.y) : carriedRuns(by, touch.runs) };
}

/** Around what a retouch can change, or for a fill, where it starts. Null if it changes nothing. */
export function boxOfTouch(touch: Touch): Rect | null {
  if (touch.kind === 'brush') return inset(rectAround(touch.path), -Math.ceil(touch.radius));
  if (touch.kind === 'fill')
    return { x: Math.floor(touch.seed.x), y: Math.floor(touch.seed.y), width: 1, height: 1 };
  if (touch.kind === 'paste') return rectAround(cornersAt(touch.patch.crop, touch.at));
  return touch.runs.length > 0 ? regionOf(touch.runs).box : null;
}

/** The pixels that a round brush covers along `path`. It always covers the pixel under each point. */
export function strokeRuns(path: readonly Point[], radius: number): Run[] {
  const area = inset(rectAround(path), -Math.ceil(radius) - 1);
  const stencil = createStencil(area);
  const dab = ({ x, y }: Point): void => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const reach = Math.floor(radius);
    stamp(
      stencil,
      range(-reach, reach + 1).map((dy): Run => {
        const half = Math.floor(Math.sqrt(radius ** 2 - dy ** 2));
        return [row + dy, column - half, column + half + 1];
      }),
      1,
      area,
    );
  };
  path.forEach((to, at) => {
    const from = path[Math.max(0, at - 1)];
    const steps = Math.max(1, Math.ceil(distanceBetween(from, to) / Math.max(0.7, radius / 4)));
    for (const step of range(1, steps + 1))
      dab({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
  });
  return runsOf(stencil, area);
}
