import { range } from 'es-toolkit';
import { distanceBetween, inset, rectAround } from '../pixels/geometry';
import { words, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { clipRuns, createStencil, runsOf, stamp, type Run } from '../pixels/regions';
import type { Touch } from './project';

/** `cut` and `raw` both cover `area`: the art with its background removed, and as it was imported. */
export function retouched(cut: Pixels, raw: Pixels, area: Rect, touches: readonly Touch[]): Pixels {
  const result = { ...cut, data: cut.data.slice() };
  const all = words(result);
  for (const { kind, runs, colour } of touches) {
    const [ink] = new Uint32Array(Uint8Array.from(colour ? [...colour, 255] : [0, 0, 0, 0]).buffer);
    const original = kind === 'restore' ? words(cut) : kind === 'reveal' ? words(raw) : null;
    for (const [y, from, to] of clipRuns(runs, area)) {
      const [start, end] = [from, to].map((x) => (y - area.y) * area.width + x - area.x);
      if (original) all.set(original.subarray(start, end), start);
      else all.fill(ink, start, end);
    }
  }
  return result;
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
