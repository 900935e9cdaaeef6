// An edge pixel is part figure and part backdrop. This finds the part, against whatever backdrop is beside it.
import { range } from 'es-toolkit';
import { smallest } from '../../helpers/numbers';
import { colourOf, meanColour, type Colour } from '../../pixels/colour';
import type { Pixels, Size } from '../../pixels/pixels';
import { distancesTo, inverted, type Stencil } from '../../pixels/regions';
import { EDGE } from '../keyer/unmix';
import type { Matte } from './matte';

const SOFT_EDGE = {
  /** Colours are compared within this many samples to each side. */
  samples: 2,
  /** A pixel is a blend if it lies this near the line from backdrop to figure: so many levels, and this share of its length. */
  offLine: 8,
  offLineShare: 0.25,
  /** Resampling and compression ring round a strong edge, by this share of its contrast. */
  ringing: 0.1,
  /** Further in, a pixel is a blend only if one outside it is fainter than this. Otherwise it is a pale rim or a highlight. */
  faintOutside: 0.25,
  leastOpacity: 0.06,
  /** A colour nearer the backdrop's than this, as cream is to white, says nothing of how much of it there is. */
  leastContrast: 40,
};

/** The opacity of each pixel of `figure`, whose outline lies at the outside of a blend that is `blendPx` wide. */
export function softEdge(pixels: Pixels, figure: Stencil, blendPx: number): Matte {
  const depths = distancesTo(inverted(figure));
  const matte = { ...figure, data: figure.data.map((isInside) => 255 * isInside) };
  const layers = range(blendPx).map((): number[] => []);
  for (let pixel = 0; pixel < depths.length; pixel++)
    if (depths[pixel] > 0 && depths[pixel] <= blendPx) layers[depths[pixel] - 1].push(pixel);
  const stride = Math.ceil(blendPx / EDGE.usualBlendPx);
  const backdrops = new Map<number, Colour>();
  for (const layer of layers) {
    for (const pixel of layer) {
      const outer = around(pixels, pixel, 1, 1).filter((other) => depths[other] < depths[pixel]);
      const behind = meanColour(outer.map((other) => backdrops.get(other) ?? colourOf(pixels, other)));
      backdrops.set(pixel, behind);
      const outside = smallest(outer.map((other) => matte.data[other])) / 255;
      if (outside >= (stride > 1 ? 1 : SOFT_EDGE.faintOutside)) continue;
      const inner = around(pixels, pixel, SOFT_EDGE.samples, stride).filter(
        (other) => depths[other] > depths[pixel],
      );
      const opacity = Math.max(outside, opacityOf(pixels, pixel, behind, inner));
      matte.data[pixel] = opacity < SOFT_EDGE.leastOpacity ? 0 : Math.round(255 * opacity);
    }
  }
  return matte;
}

function around({ width, height }: Size, pixel: number, samples: number, stride: number): number[] {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const found: number[] = [];
  for (let row = y - samples * stride; row <= y + samples * stride; row += stride)
    for (let column = x - samples * stride; column <= x + samples * stride; column += stride)
      if (row >= 0 && row < height && column >= 0 && column < width) found.push(row * width + column);
  return found;
}

/** The least share of any of `inner`'s colours that, mixed with the backdrop, gives the pixel's. */
function opacityOf({ data }: Pixels, pixel: number, [kr, kg, kb]: Colour, inner: readonly number[]): number {
  const [r, g, b] = [data[pixel * 4] - kr, data[pixel * 4 + 1] - kg, data[pixel * 4 + 2] - kb];
  const length = r * r + g * g + b * b;
  const slack = SOFT_EDGE.offLine + SOFT_EDGE.offLineShare * Math.sqrt(length);

  let least = 1;
  for (const other of inner) {
    const [fr, fg, fb] = [data[other * 4] - kr, data[other * 4 + 1] - kg, data[other * 4 + 2] - kb];
    const along = Math.max(0, r * fr + g * fg + b * fb);
    const contrast = fr * fr + fg * fg + fb * fb;
    if (contrast <= Math.max(length, SOFT_EDGE.leastContrast ** 2)) continue;
    const opacity = along / contrast;
    const mostError = (slack + SOFT_EDGE.ringing * Math.sqrt(contrast)) ** 2;
    if (opacity < least && length - along * opacity <= mostError) least = opacity;
  }
  return least;
}
