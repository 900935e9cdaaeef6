// Simple drawing, in place. What falls outside the picture is skipped.
import type { Colour } from './colour';
import { areaOf, shifted } from './geometry';
import { withKernels } from './kernels';
import { crop, paste, wholeOf, words, type Pixels, type Rect } from './pixels';

/** Null clears. */
export function fillRect(pixels: Pixels, area: Rect, colour: Colour | null): void {
  const [ink] = new Uint32Array(Uint8Array.from(colour ? [...colour, 255] : [0, 0, 0, 0]).buffer);
  const [all, from, to] = [words(pixels), Math.max(0, area.x), Math.min(pixels.width, area.x + area.width)];
  for (let y = Math.max(0, area.y); to > from && y < Math.min(pixels.height, area.y + area.height); y++)
    all.fill(ink, y * pixels.width + from, y * pixels.width + to);
}

/** Lays `colour` over one pixel. `opacity` runs from 0 to 1. */
export function blendPixel(
  { data, width, height }: Pixels,
  x: number,
  y: number,
  colour: ArrayLike<number>,
  opacity: number,
): void {
  if (opacity <= 0 || x < 0 || y < 0 || x >= width || y >= height) return;
  const at = (y * width + x) * 4;
  const under = (data[at + 3] / 255) * (1 - opacity);
  for (let channel = 0; channel < 3; channel++) {
    data[at + channel] = (colour[channel] * opacity + data[at + channel] * under) / (opacity + under);
  }
  data[at + 3] = (opacity + under) * 255;
}

export function drawOver(target: Pixels, source: Pixels, left: number, top: number): void {
  const under = crop(target, shifted(wholeOf(source), left, top));
  withKernels((kernels, bench) => {
    const at = bench.put(under.data);
    kernels.drawOver(at, bench.put(source.data), areaOf(source));
    bench.take(at, under.data);
  });
  paste(target, under, left, top);
}

/** The line lies inside `area`. */
export function strokeRect(pixels: Pixels, area: Rect, thickness: number, colour: Colour): void {
  for (const y of [area.y, area.y + area.height - thickness])
    fillRect(pixels, { ...area, y, height: thickness }, colour);
  for (const x of [area.x, area.x + area.width - thickness])
    fillRect(pixels, { ...area, x, width: thickness }, colour);
}
