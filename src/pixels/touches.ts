import type { Colour } from './colour';
import { crop, words, type Pixels, type Rect } from './pixels';
import { clipRuns, type Run } from './regions';

/** One retouch of a frame, in its source's pixels. `restore` brings back the source as it was imported. */
export interface Touch {
  readonly kind: 'erase' | 'restore' | 'paint';
  readonly runs: readonly Run[];
  readonly colour?: Colour;
}

/** `art` is the part of `source` that lies in `area`. It is changed in place. */
export function applyTouches(art: Pixels, area: Rect, source: Pixels, touches: readonly Touch[]): void {
  const all = words(art);
  const original = touches.some(({ kind }) => kind === 'restore') ? words(crop(source, area)) : all;
  for (const { kind, runs, colour } of touches) {
    const [ink] = new Uint32Array(Uint8Array.from(colour ? [...colour, 255] : [0, 0, 0, 0]).buffer);
    for (const [y, from, to] of clipRuns(runs, area)) {
      const [start, end] = [from, to].map((x) => (y - area.y) * area.width + x - area.x);
      if (kind === 'restore') all.set(original.subarray(start, end), start);
      else all.fill(ink, start, end);
    }
  }
}
