// Photoshop's layers, laid together as Photoshop does it.
import type { Layer as PsdLayer, LayerMaskData, PixelData } from 'ag-psd';
import { present, splitIntoRuns } from '../../../helpers/lists';
import { drawLayer, type Layer } from '../../../pixels/blending';
import { areaOf, rightOf } from '../../../pixels/geometry';
import { levelOf } from '../../../pixels/perceptual';
import { createPixels, wholeOf, type Pixels, type Rect, type Size } from '../../../pixels/pixels';

/** In these modes, fill opacity fades the colour toward one that changes nothing, rather than fading the result. */
const NEUTRAL_LEVELS: Partial<Record<string, number>> = {
  'color dodge': 0,
  'linear dodge': 0,
  difference: 0,
  'color burn': 255,
  'linear burn': 255,
  'vivid light': 128,
  'linear light': 128,
};

/** Always a copy. */
export function inEightBits({ width, height, data }: PixelData): Pixels {
  const pixels = createPixels(width, height);
  if (data instanceof Float32Array)
    for (let at = 0; at < data.length; at++)
      pixels.data[at] = at % 4 === 3 ? 255 * data[at] : levelOf(data[at]);
  else if (data instanceof Uint16Array)
    for (let at = 0; at < data.length; at++) pixels.data[at] = data[at] / 257;
  else pixels.data.set(data);
  return pixels;
}

export const masksOf = ({ mask, realMask }: PsdLayer): LayerMaskData[] =>
  present([mask, realMask]).filter(({ disabled }) => !disabled);

/** How much of the layer its masks let through, from 0 to 1, for each pixel of `area`. */
function coverage(layer: PsdLayer, area: Rect): Float32Array {
  const shares = new Float32Array(areaOf(area)).fill(1);
  for (const { imageData, left = 0, top = 0, defaultColor = 0, userMaskDensity = 1 } of masksOf(layer)) {
    const levels = imageData ? inEightBits(imageData) : createPixels(0, 0);
    for (let y = area.y - top, pixel = 0; pixel < shares.length; y++) {
      for (let x = area.x - left; x < rightOf(area) - left; x++, pixel++) {
        const isInside = x >= 0 && y >= 0 && x < levels.width && y < levels.height;
        const level = isInside ? levels.data[4 * (y * levels.width + x)] : defaultColor;
        shares[pixel] *= 1 - userMaskDensity * (1 - level / 255);
      }
    }
  }
  return shares;
}

/** The layer or group by itself, with its masks applied. */
function alone(layer: PsdLayer, size: Size): Layer {
  const {
    children,
    imageData,
    left = 0,
    top = 0,
    opacity = 1,
    fillOpacity = 1,
    blendMode = 'normal',
  } = layer;
  const pixels = children
    ? drawLayers(children, size)
    : imageData
      ? inEightBits(imageData)
      : createPixels(0, 0);
  const at = children ? { x: 0, y: 0 } : { x: left, y: top };
  const { data } = pixels;
  if (masksOf(layer).length > 0)
    coverage(layer, { ...wholeOf(pixels), ...at }).forEach((share, pixel) => (data[4 * pixel + 3] *= share));

  const neutral = NEUTRAL_LEVELS[blendMode];
  if (neutral !== undefined && fillOpacity < 1)
    for (let byte = 0; byte < data.length; byte++)
      if (byte % 4 < 3) data[byte] = neutral + fillOpacity * (data[byte] - neutral);
  return {
    ...at,
    pixels,
    opacity: neutral === undefined ? opacity * fillOpacity : opacity,
    mode: blendMode === 'soft light' ? 'photoshop soft light' : blendMode,
  };
}

/** Clipped layers change the colours of their base, and never its shape. */
function withClipped(base: Layer, clipped: readonly PsdLayer[], size: Size): Layer {
  const { data } = base.pixels;
  const alphas = data.filter((_, byte) => byte % 4 === 3);
  alphas.forEach((_, pixel) => (data[4 * pixel + 3] = 255));
  for (const layer of clipped.map((each) => alone(each, size)))
    drawLayer(base.pixels, { ...layer, x: layer.x - base.x, y: layer.y - base.y });
  alphas.forEach((alpha, pixel) => (data[4 * pixel + 3] = alpha));
  return base;
}

/** The group's layers blend with what lies under it, and its opacity and masks fade the change. */
function passThrough(target: Pixels, group: PsdLayer): void {
  const [before, after] = [target.data.slice(), target.data];
  drawOnto(target, group.children ?? []);
  const opacity = (group.opacity ?? 1) * (group.fillOpacity ?? 1);
  if (opacity === 1 && masksOf(group).length === 0) return;
  coverage(group, wholeOf(target)).forEach((covered, pixel) => {
    const at = 4 * pixel;
    const [was, is] = [before[at + 3] * (1 - opacity * covered), after[at + 3] * opacity * covered];
    for (let byte = at; byte < at + 3; byte++)
      after[byte] = (was * before[byte] + is * after[byte]) / (was + is);
    after[at + 3] = was + is;
  });
}

function drawOnto(target: Pixels, layers: readonly PsdLayer[]): void {
  for (const [base, ...rest] of splitIntoRuns(layers, ({ clipping }) => !!clipping)) {
    const clipped = rest.filter(({ hidden }) => !hidden);
    if (base.hidden) continue;
    if (clipped.length > 0) drawLayer(target, withClipped(alone(base, target), clipped, target));
    else if (base.children && base.blendMode === 'pass through') passThrough(target, base);
    else drawLayer(target, alone(base, target));
  }
}

/** From the bottom up, on a clear picture. */
export function drawLayers(layers: readonly PsdLayer[], { width, height }: Size): Pixels {
  const picture = createPixels(width, height);
  drawOnto(picture, layers);
  return picture;
}
