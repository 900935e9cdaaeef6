import { initializeCanvas, readPsd, type Layer as PsdLayer, type PixelData, type Psd } from 'ag-psd';
import { isExpression } from '../../../atlas/pose/kinds';
import { viewOf } from '../../../helpers/bytes';
import { msg, Problem } from '../../../messages';
import { areaOf } from '../../../pixels/geometry';
import { createPixels, words, type Pixels, type Size } from '../../../pixels/pixels';
import { iccProfile } from '../../../pixels/profile';
import { LIMITS } from '../../limits';
import { checkSize, stillClip, type Caveat, type Clip, type Reader } from '../clip';
import { partsIn } from '../partLayers';
import { clipOfSheet, isGuideLayer } from '../template';
import { viaMagick } from '../viaMagick';
import { canDraw } from './canDraw';
import { drawLayers, inEightBits } from './drawLayers';
import { BACKDROP_NAME, coverOf, hidesArt, pagesIn, withoutBackdrop } from './pages';
import { nodesOf, showsSeveralParts } from './parts';

// It is asked only for plain pixels, and so never needs the canvas that it is offered.
initializeCanvas(
  () => undefined as never,
  (width, height) => createPixels(width, height) as ImageData,
);

/** Bitmap, greyscale, indexed and RGB. Layers of ink or Lab blend in their own space. */
const DRAWN_COLOUR_MODES = [0, 1, 2, 3];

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
  const art = artIn(layers);
  if (layers.some(isPaper) && !(coverOf({ children: art }) > 0))
    throw new Problem(msg('template.onlyPaper', { file }));
  const draw = (): Pixels => drawLayers(art, size);
  // Its flat picture would have the guides in it.
  return {
    ...(clipOfSheet(size, draw) ?? stillClip(draw())),
    caveats: canDraw(art) ? [] : ['effectsLeftOut'],
  };
}

/** Writers that save no flat picture leave one of a single colour, or say so. */
function flatPictureIn({ imageData, imageResources }: Psd): Pixels | undefined {
  const flat =
    imageData && imageResources?.versionInfo?.hasRealMergedData !== false
      ? inEightBits(imageData)
      : undefined;
  return flat && words(flat).some((word, _, all) => word !== all[0]) ? flat : undefined;
}

const isTimed = ({ imageResources }: Psd): boolean => (imageResources?.animations?.frames.length ?? 0) > 1;

function clipIn(psd: Psd, file: string): Clip {
  const { width, height, children = [], imageData } = psd;
  const size = { width, height };
  const template = templateIn(size, children, file);
  if (template) return template;

  const [art, found] = [withoutBackdrop(children), pagesIn(children, isTimed(psd))];
  const named = partsIn(nodesOf(art, size));
  const hasFrames = found.pages.length > 1 && !showsSeveralParts(art);
  const parts = isTimed(psd) || hasFrames || found.tags.length > 0 ? [] : named;
  const { pages, tags } = parts.length > 0 ? { pages: [art], tags: [] } : found;
  const expressions = parts
    .filter(({ kind }) => kind !== 'lines' && isExpression(kind))
    .map(({ name }) => name);
  const hidden: Caveat[] = hidesArt(children, pages, expressions) ? ['hiddenLeftOut'] : [];
  if (pages.length === 0) return { ...stillClip(inEightBits(imageData as PixelData)), caveats: hidden };
  checkSize(file, size, pages.length);

  const isWhole = pages.every(canDraw);
  // The flat picture of an animation shows only one of its frames, or all of them at once.
  const flat = !isWhole && pages.length === 1 && flatPictureIn(psd);
  if (flat) return { ...stillClip(flat), parts, caveats: ['flatPicture', ...hidden] };

  function* frames(): Iterable<Pixels> {
    for (const page of pages) yield drawLayers(page, size);
  }
  return {
    ...size,
    durationsMs: pages.map(() => undefined),
    tags,
    parts,
    caveats: isWhole ? hidden : ['effectsLeftOut', ...hidden],
    frames,
  };
}

export const read: Reader = async (bytes, file) => {
  const view = viewOf(bytes);
  checkSize(file, { height: view.getUint32(14), width: view.getUint32(18) });
  const [depth, colourMode] = [view.getUint16(22), view.getUint16(24)];
  if (!DRAWN_COLOUR_MODES.includes(colourMode)) {
    const flat = await viaMagick('PSD', 'first')(bytes, file);
    return { ...flat, caveats: ['flatPicture', ...(flat.caveats ?? [])] };
  }

  const psd = readPsd(bytes, {
    useImageData: true,
    skipThumbnail: true,
    skipLinkedFilesData: true,
    totalMemoryLimit: LIMITS.zipUnpackedBytes,
  });
  // The profile of a 32-bit file is of its linear light, which has been given sRGB's curve already.
  return {
    ...clipIn(psd, file),
    profile: depth === 32 ? undefined : iccProfile(psd.imageResources?.iccProfile),
  };
};
