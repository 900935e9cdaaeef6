// An edge pixel is part figure and part background. This finds the part, and takes the background's colour out.
import { range } from 'es-toolkit';
import type { Background } from '../version2';
import { colourDistance, colourOf, isVivid, leanToward, type Colour, type Lean } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { isProtected, middleOf, nearestOnKey, type Key } from './recipe';

const EDGE = {
  /** Blur and JPEG carry the background this far into a figure, unless its recipe says more. */
  usualBlendPx: 3,
  /** How far to look inward for the figure's own colour. */
  reachPx: 3,
  /** Under this opacity, what unmixing leaves is mostly noise. */
  leastTrusted: 0.6,
  leastOpacity: 0.08,
  /** More lean than this reads as a fringe, even on a figure of a like colour. */
  mostLean: 45,
};

/** Softens the edge in place. `depths` holds each pixel's steps from the background, which is already clear. */
export function unmixEdges(pixels: Pixels, depths: Uint8Array, background: Background, key: Key): void {
  const tone = middleOf(key);
  const lean = isVivid(tone) ? leanToward(tone) : null;
  const { data } = pixels;
  const original = { width: pixels.width, height: pixels.height, data: data.slice() };
  const { blendPx = EDGE.usualBlendPx } = background;
  const hasProtected = background.protect.length > 0;
  const isFlat = colourDistance(...key) < 40 && lean;
  // Further in, a pale pixel is as likely a highlight. It counts only if it leans to the key, or follows a faint one.
  const unmix = (pixel: number): void => {
    if (data[pixel * 4 + 3] === 0) return;
    const leans = lean !== null && lean(data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]) > 8;
    if (depths[pixel] > 1 && !leans && !bordersFaint(pixels, depths, pixel)) return;
    const colour = colourOf(original, pixel);
    if (hasProtected && isProtected(background, colour)) return;
    const behind = isFlat ? tone : nearestOnKey(key, colour);
    unmixPixel(
      pixels,
      pixel,
      colour,
      behind,
      lookInward(original, depths, pixel, behind, lean, blendPx),
      lean,
    );
  };
  for (const layer of edgeLayers(depths, blendPx)) layer.forEach(unmix);
}

function edgeLayers(depths: Uint8Array, blendPx: number): number[][] {
  const layers = range(blendPx).map((): number[] => []);
  for (let pixel = 0; pixel < depths.length; pixel++)
    if (depths[pixel] > 0 && depths[pixel] <= blendPx) layers[depths[pixel] - 1].push(pixel);
  return layers;
}

function bordersFaint({ data, width }: Pixels, depths: Uint8Array, pixel: number): boolean {
  const isFaint = (other: number): boolean => depths[other] < depths[pixel] && data[other * 4 + 3] < 150;
  return isFaint(pixel - 1) || isFaint(pixel + 1) || isFaint(pixel - width) || isFaint(pixel + width);
}

interface Inward {
  /** The nearby colour that, mixed with the background, best explains the pixel; and its share of the mix. */
  readonly pure: Colour | null;
  readonly opacity: number;
  /** How far the figure itself leans to the key here, as moss does to green. */
  readonly ownLean: number;
}

function lookInward(
  { data, width, height }: Pixels,
  depths: Uint8Array,
  pixel: number,
  behind: Colour,
  lean: Lean | null,
  blendPx: number,
): Inward {
  const x = pixel % width;
  const y = (pixel - x) / width;
  const { 0: kr, 1: kg, 2: kb } = behind;
  const r = data[pixel * 4] - kr;
  const g = data[pixel * 4 + 1] - kg;
  const b = data[pixel * 4 + 2] - kb;
  const length = r * r + g * g + b * b;
  // Without a lean to fall back on, the outermost pixel takes a looser match rather than stay as a pale halo.
  const mostError =
    (!lean && depths[pixel] === 1 ? 16 + 0.35 * Math.sqrt(length) : 10 + 0.1 * Math.sqrt(length)) ** 2;
  const reach = lean && depths[pixel] === 1 ? EDGE.reachPx : EDGE.reachPx - 1;
  let best = -1;
  let bestOpacity = 1;
  let leanTotal = 0;
  let leanCount = 0;
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (
      let other = row * width + Math.max(0, x - reach);
      other <= row * width + Math.min(width - 1, x + reach);
      other++
    ) {
      if (depths[other] <= depths[pixel]) continue;
      const at = other * 4;
      if (lean && depths[other] > blendPx) {
        leanTotal += lean(data[at], data[at + 1], data[at + 2]);
        leanCount++;
      }
      const fr = data[at] - kr;
      const fg = data[at + 1] - kg;
      const fb = data[at + 2] - kb;
      const along = r * fr + g * fg + b * fb;
      const opacity = along / (fr * fr + fg * fg + fb * fb || 1);
      if (along > 0 && opacity < bestOpacity && length - along * opacity <= mostError) {
        best = other;
        bestOpacity = opacity;
      }
    }
  }
  const pure: Colour | null = best < 0 ? null : [data[best * 4], data[best * 4 + 1], data[best * 4 + 2]];
  return { pure, opacity: bestOpacity, ownLean: leanCount > 0 ? Math.max(0, leanTotal / leanCount) : 0 };
}

function unmixPixel(
  { data }: Pixels,
  pixel: number,
  colour: Colour,
  behind: Colour,
  inward: Inward,
  lean: Lean | null,
): void {
  const { pure, ownLean } = inward;
  const mixedLean = lean ? lean(colour[0], colour[1], colour[2]) : 0;
  const byLean = lean
    ? 1 - (mixedLean - ownLean) / Math.max(1, lean(behind[0], behind[1], behind[2]) - ownLean)
    : 1;
  // Shading inside the figure also looks like a mix, but does not lean to the key.
  const isShading = lean && byLean >= 1 && inward.opacity > 0.8;
  const opacity = isShading ? 1 : Math.min(1, inward.opacity, byLean);
  const at = pixel * 4;
  if (opacity > 0.97) return lean ? removeSpill(data, at, behind, mixedLean - EDGE.mostLean) : undefined;
  if (opacity < EDGE.leastOpacity) return void data.fill(0, at, at + 4);
  for (let channel = 0; channel < 3; channel++) {
    data[at + channel] =
      pure && opacity < EDGE.leastTrusted
        ? pure[channel]
        : (colour[channel] - (1 - opacity) * behind[channel]) / opacity;
  }
  data[at + 3] *= opacity;
  if (lean)
    removeSpill(
      data,
      at,
      behind,
      lean(data[at], data[at + 1], data[at + 2]) - Math.min(ownLean, EDGE.mostLean),
    );
}

/** Takes `excess` off the key's strong channels. */
function removeSpill(data: Pixels['data'], at: number, key: Colour, excess: number): void {
  if (excess <= 0) return;
  const middle = (Math.max(key[0], key[1], key[2]) + Math.min(key[0], key[1], key[2])) / 2;
  for (let channel = 0; channel < 3; channel++) if (key[channel] > middle) data[at + channel] -= excess;
}
