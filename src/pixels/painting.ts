// Simple drawing, in place. What falls outside the picture is skipped.
import type { Colour } from './colour';
import type { Pixels, Rect } from './pixels';

/** Null clears. */
export function fillRect({ data, width, height }: Pixels, area: Rect, colour: Colour | null): void {
  const rgba = colour ? [...colour, 255] : [0, 0, 0, 0];
  for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
    for (let x = Math.max(0, area.x); x < Math.min(width, area.x + area.width); x++)
      data.set(rgba, (y * width + x) * 4);
  }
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
  const colour = [0, 0, 0];
  for (let y = 0, at = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++, at += 4) {
      for (let channel = 0; channel < 3; channel++) colour[channel] = source.data[at + channel];
      blendPixel(target, left + x, top + y, colour, source.data[at + 3] / 255);
    }
  }
}
