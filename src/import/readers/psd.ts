import { initializeCanvas, readPsd, type Layer as PsdLayer } from 'ag-psd';
import { greatest, smallest } from '../../helpers/numbers';
import { msg, Problem } from '../../messages';
import { flatten, type Layer } from '../../pixels/blending';
import { areaOf } from '../../pixels/geometry';
import { countFilled, createPixels, crop, wholeOf, type Pixels, type Size } from '../../pixels/pixels';
import { actionNamed, guessIn } from '../frameNames';
import { LIMITS } from '../limits';
import { checkSize, stillClip, type Clip, type Reader } from './clip';
import { clipOfSheet, isGuideLayer } from './template';

// It is asked only for plain pixels, and so never needs the canvas that it is offered.
initializeCanvas(
  () => undefined as never,
  (width, height) => createPixels(width, height) as ImageData,
);

const BACKDROP_NAME = /^(background|bg|paper|背景)$/i;
/** Of the largest. Layers smaller than this are parts of a picture, such as its eyes, rather than frames. */
const LEAST_FRAME_SHARE = 0.4;

const leavesOf = (layer: PsdLayer): PsdLayer[] =>
  layer.children?.filter(({ hidden }) => !hidden).flatMap(leavesOf) ?? [layer];
const coverOf = (layer: PsdLayer): number =>
  greatest(leavesOf(layer).map(({ imageData }) => (imageData ? countFilled(imageData as Pixels) : 0)));

function areFrames(layers: readonly PsdLayer[]): boolean {
  const covers = layers.map(coverOf);
  return layers.length > 1 && smallest(covers) >= LEAST_FRAME_SHARE * greatest(covers);
}

function layerOf(size: Size, layer: PsdLayer): Layer {
  const { children, imageData, mask, left: x = 0, top: y = 0, opacity, blendMode: mode } = layer;
  if (children)
    return {
      pixels: flatten(
        size,
        children.filter(({ hidden }) => !hidden).map((child) => layerOf(size, child)),
      ),
      x: 0,
      y: 0,
      opacity,
      mode,
    };
  const pixels = imageData ? crop(imageData as Pixels, wholeOf(imageData)) : createPixels(0, 0);
  if (mask?.imageData && !mask.disabled) {
    const shown = crop(mask.imageData as Pixels, {
      ...wholeOf(pixels),
      x: x - (mask.left ?? 0),
      y: y - (mask.top ?? 0),
    }).data;
    for (let at = 0; at < shown.length; at += 4)
      pixels.data[at + 3] *= (shown[at + 3] ? shown[at] : (mask.defaultColor ?? 0)) / 255;
  }
  return { pixels, x, y, opacity, mode };
}

const hasGuides = ({ name, children }: PsdLayer): boolean =>
  isGuideLayer(name) || !!children?.some(hasGuides);

/** All of a template's layers are one sheet, but for its guides and an opaque background. */
function templateIn(size: Size, layers: readonly PsdLayer[], file: string): Clip | undefined {
  if (!layers.some(hasGuides)) return undefined;
  const isPaper = (layer: PsdLayer): boolean =>
    BACKDROP_NAME.test(layer.name ?? '') && coverOf(layer) >= areaOf(size);
  const artIn = (some: readonly PsdLayer[]): PsdLayer[] =>
    some
      .filter((layer) => !isGuideLayer(layer.name) && !isPaper(layer))
      .map((layer) => ({ ...layer, children: layer.children && artIn(layer.children) }));
  const art = { children: artIn(layers) };
  if (layers.some(isPaper) && !(coverOf(art) > 0)) throw new Problem(msg('template.onlyPaper', { file }));
  return clipOfSheet(size, () => layerOf(size, art).pixels) ?? stillClip(layerOf(size, art).pixels);
}

/** Layers or groups of like size are frames, hidden or not, from the bottom up. A group of such frames is a tag. */
export const read: Reader = (bytes, file) => {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = { height: view.getUint32(14), width: view.getUint32(18) };
  checkSize(file, size);
  const { children = [], imageData } = readPsd(bytes, {
    useImageData: true,
    skipThumbnail: true,
    skipLinkedFilesData: true,
    totalMemoryLimit: LIMITS.zipUnpackedBytes,
  });
  const template = templateIn(size, children, file);
  if (template) return template;
  const layers = children.filter((layer) => !BACKDROP_NAME.test(layer.name ?? '') && coverOf(layer) > 0);
  const isTag = ({ name = '', children: inside }: PsdLayer): boolean =>
    !!inside && (areFrames(inside) || inside.length === 1) && !!(actionNamed(name) ?? guessIn(name));
  if (!layers.some(isTag) && !areFrames(layers)) {
    return stillClip(
      layers.length > 0
        ? layerOf(size, { children: layers }).pixels
        : crop(imageData as Pixels, wholeOf(size)),
    );
  }
  const pages = layers.flatMap((layer) => (isTag(layer) ? (layer.children ?? []) : [layer]));
  checkSize(file, size, pages.length);
  const tags = layers.filter(isTag).map(({ name = '', children: inside = [] }) => ({
    name,
    pages: inside.map((page) => pages.indexOf(page)),
  }));
  function* frames(): Iterable<Pixels> {
    for (const page of pages) yield flatten(size, [layerOf(size, page)]);
  }
  return { ...size, durationsMs: pages.map(() => undefined), tags, frames };
};
