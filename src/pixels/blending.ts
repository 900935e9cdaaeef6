// Layer blending, as W3C Compositing and Blending Level 1 gives it. Channels run from 0 to 1.
import { clamp } from 'es-toolkit';
import { colourOf, toneOf } from './colour';
import { bottomOf, intersection, rightOf } from './geometry';
import { blendPixel } from './painting';
import { createPixels, wholeOf, type Pixels, type Point, type Size } from './pixels';

type Triple = readonly number[];
type Mix = (below: Triple, above: Triple) => Triple;

const each =
  (mix: (b: number, s: number) => number): Mix =>
  (below, above) =>
    below.map((value, channel) => mix(value, above[channel]));
const screen = (b: number, s: number): number => b + s - b * s;
const hardLight = (b: number, s: number): number => (s <= 0.5 ? 2 * b * s : screen(b, 2 * s - 1));
const dodge = (b: number, s: number): number => (b === 0 ? 0 : Math.min(1, b / (1 - s)));
const burn = (b: number, s: number): number => (b === 1 ? 1 : 1 - Math.min(1, (1 - b) / s));
const spreadOf = (colour: Triple): number => Math.max(...colour) - Math.min(...colour);
const withSpread = (colour: Triple, spread: number): Triple =>
  colour.map((value) => ((value - Math.min(...colour)) * spread) / (spreadOf(colour) || 1));

function withLight(colour: Triple, light: number): Triple {
  const moved = colour.map((value) => value + light - toneOf(colour));
  const [least, most] = [Math.min(...moved), Math.max(...moved)];
  const squeeze = least < 0 ? light / (light - least) : most > 1 ? (1 - light) / (most - light) : 1;
  return moved.map((value) => light + (value - light) * squeeze);
}

/** In Aseprite's order, under Photoshop's names. */
export const BLEND_MODES = {
  normal: null,
  multiply: each((b, s) => b * s),
  screen: each(screen),
  overlay: each((b, s) => hardLight(s, b)),
  darken: each(Math.min),
  lighten: each(Math.max),
  'color dodge': each(dodge),
  'color burn': each(burn),
  'hard light': each(hardLight),
  'soft light': each((b, s) =>
    s <= 0.5
      ? b - (1 - 2 * s) * b * (1 - b)
      : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b),
  ),
  difference: each((b, s) => Math.abs(b - s)),
  exclusion: each((b, s) => b + s - 2 * b * s),
  hue: (b, s) => withLight(withSpread(s, spreadOf(b)), toneOf(b)),
  saturation: (b, s) => withLight(withSpread(b, spreadOf(s)), toneOf(b)),
  color: (b, s) => withLight(s, toneOf(b)),
  luminosity: (b, s) => withLight(b, toneOf(s)),
  'linear dodge': each((b, s) => Math.min(1, b + s)),
  subtract: each((b, s) => Math.max(0, b - s)),
  divide: each((b, s) => (b === 0 ? 0 : Math.min(1, b / s))),
  // Only Photoshop has the rest.
  'linear burn': each((b, s) => Math.max(0, b + s - 1)),
  'darker color': (b, s) => (toneOf(s) < toneOf(b) ? s : b),
  'lighter color': (b, s) => (toneOf(s) > toneOf(b) ? s : b),
  'vivid light': each((b, s) => (s <= 0.5 ? burn(b, 2 * s) : dodge(b, 2 * s - 1))),
  'linear light': each((b, s) => clamp(b + 2 * s - 1, 0, 1)),
  'pin light': each((b, s) => (s <= 0.5 ? Math.min(b, 2 * s) : Math.max(b, 2 * s - 1))),
  'hard mix': each((b, s) => (b + s >= 1 ? 1 : 0)),
  'photoshop soft light': each((b, s) =>
    s <= 0.5 ? 2 * b * s + b * b * (1 - 2 * s) : 2 * b * (1 - s) + Math.sqrt(b) * (2 * s - 1),
  ),
} satisfies Record<string, Mix | null>;

export interface Layer extends Point {
  readonly pixels: Pixels;
  readonly opacity?: number;
  /** One that is not known blends as normal. */
  readonly mode?: string;
  /** Aseprite gives the blended colour more weight over half-clear art than the standard does. */
  readonly isAseprite?: boolean;
}

export function drawLayer(
  target: Pixels,
  { pixels, x: left, y: top, opacity = 1, mode = 'normal', isAseprite }: Layer,
): void {
  const area = intersection(wholeOf(target), { ...wholeOf(pixels), x: left, y: top });
  const mix = (BLEND_MODES as Record<string, Mix | null>)[mode];
  const colour = [0, 0, 0];
  for (let y = area?.y ?? 0; area && y < bottomOf(area); y++) {
    for (let x = area.x; x < rightOf(area); x++) {
      const from = ((y - top) * pixels.width + x - left) * 4;
      if (pixels.data[from + 3] === 0) continue;
      for (let channel = 0; channel < 3; channel++) colour[channel] = pixels.data[from + channel];
      const under = target.data[(y * target.width + x) * 4 + 3] / 255;
      if (mix && under > 0) {
        const mixed = mix(
          colourOf(target, y * target.width + x).map((value) => value / 255),
          colour.map((value) => value / 255),
        );
        const weight = isAseprite
          ? under + ((1 - under) * under * opacity * pixels.data[from + 3]) / 255
          : under;
        for (let channel = 0; channel < 3; channel++)
          colour[channel] += weight * (255 * mixed[channel] - colour[channel]);
      }
      blendPixel(target, x, y, colour, (opacity * pixels.data[from + 3]) / 255);
    }
  }
}

export function flatten({ width, height }: Size, layers: readonly Layer[]): Pixels {
  const flat = createPixels(width, height);
  for (const layer of layers) drawLayer(flat, layer);
  return flat;
}
