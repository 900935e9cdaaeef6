import { unzlibSync } from 'fflate';
import { present } from '../../../helpers/lists';
import { msg, Problem } from '../../../messages';
import { BLEND_MODES, drawLayer, type Layer } from '../../../pixels/blending';
import { areaOf, intersection, unionOf } from '../../../pixels/geometry';
import { createPixels, wholeOf, type Pixels, type Point, type Size } from '../../../pixels/pixels';
import { iccProfile } from '../../../pixels/profile';
import { warp } from '../../../pixels/warp';
import { parseAseprite, type AseCel, type AseFile, type AseLayer } from './chunks';
import { checkSize, type Clip, type Reader } from '../clip';
import { partsIn, type LayerNode } from '../partLayers';
import { isCellShaped } from '../template';

const TILE_BYTES = 4;

/** Never gives more than `length`, whatever the stream holds. */
const inflate = (data: Uint8Array, length: number): Uint8Array =>
  unzlibSync(data, { out: new Uint8Array(length) });

/** The file, with the palette of the frame that is being drawn. */
type Painting = AseFile & { readonly palette: Uint8Array };

function pixelsOf(file: Painting, { width, height }: Size, data: Uint8Array, isBackground: boolean): Pixels {
  const pixels = createPixels(width, height);
  if (file.bytesPerPixel === 4) pixels.data.set(data.subarray(0, pixels.data.length));
  for (let pixel = 0; file.bytesPerPixel < 4 && pixel < width * height; pixel++) {
    if (file.bytesPerPixel === 2)
      pixels.data.fill(data[2 * pixel], 4 * pixel, 4 * pixel + 3)[4 * pixel + 3] = data[2 * pixel + 1];
    else if (isBackground || data[pixel] !== file.clearIndex)
      pixels.data.set(file.palette.subarray(4 * data[pixel], 4 * data[pixel] + 4), 4 * pixel);
  }
  return pixels;
}

function celPixels(file: Painting, cel: AseCel, name: string): Pixels {
  const { isBackground, tileset } = file.layers[cel.layer];
  const decoded = (size: Size, data: Uint8Array, isCompressed: boolean): Pixels => {
    checkSize(name, size);
    return pixelsOf(
      file,
      size,
      isCompressed ? inflate(data, areaOf(size) * file.bytesPerPixel) : data,
      isBackground,
    );
  };
  const [{ masks }, tiles] = [cel, file.tilesets.get(tileset)];
  if (!masks) return decoded(cel, cel.data, cel.isCompressed);
  if (!tiles) throw new Problem(msg('aseprite.externalTiles', { file: name }));

  const size = { width: cel.width * tiles.width, height: cel.height * tiles.height };
  checkSize(name, size);
  const column = decoded({ width: tiles.width, height: tiles.height * tiles.count }, tiles.data, true);
  const map = new DataView(inflate(cel.data, areaOf(cel) * TILE_BYTES).buffer);
  return warp(
    column,
    size,
    (x, y) => {
      const tile = map.getUint32(
        TILE_BYTES * (Math.floor(y / tiles.height) * cel.width + Math.floor(x / tiles.width)),
        true,
      );
      const across = tile & masks.flipX ? tiles.width - (x % tiles.width) : x % tiles.width;
      const down = tile & masks.flipY ? tiles.height - (y % tiles.height) : y % tiles.height;
      const top = (tile & masks.id) * tiles.height;
      return tile & masks.flipDiagonal ? { x: down, y: top + across } : { x: across, y: top + down };
    },
    true,
  );
}

export const read: Reader = (bytes, name) => clipOfAseprite(parseAseprite(bytes, name), name);

export function clipOfAseprite(file: AseFile, name: string): Clip {
  const modes = Object.keys(BLEND_MODES);
  const isTemplate = isCellShaped(file) && file.layers.some(({ isGuide }) => isGuide);
  const isArt = ({ isVisible, isBackground }: AseLayer): boolean =>
    isVisible && !(isTemplate && isBackground);
  /** The layers that are ordered and laid together. Older files have groups only to tidy the list. */
  const stackOf = (layers: readonly number[], shown: number | undefined): number[] =>
    layers
      .filter((layer) => layer === shown || isArt(file.layers[layer]))
      .flatMap((layer) => {
        const { children } = file.layers[layer];
        return children && !file.composesGroups ? stackOf(children, shown) : [layer];
      });

  const leavesOf = (layers: readonly number[]): number[] =>
    layers.flatMap((layer) => {
      const { children } = file.layers[layer];
      return children ? leavesOf(children) : [layer];
    });

  /** `canvas` lies at `at`. A group gets a canvas no larger than its cels. `shown` is drawn though hidden. */
  function draw(
    canvas: Pixels,
    at: Point,
    layers: readonly number[],
    cels: readonly AseCel[],
    painting: Painting,
    shown?: number,
  ): void {
    const celOf = (layer: number): AseCel | undefined => cels.find((cel) => cel.layer === layer);
    const zOf = (layer: number): number => celOf(layer)?.zIndex ?? 0;
    const merged = (group: readonly number[]): (Layer & { opacity: number }) | undefined => {
      const boxes = present(leavesOf(group).map(celOf)).map((cel) => (cel.masks ? wholeOf(file) : cel));
      const area = boxes.length > 0 && intersection(unionOf(boxes), wholeOf(file));
      if (!area) return undefined;
      const pixels = createPixels(area.width, area.height);
      draw(pixels, area, group, cels, painting, shown);
      return { x: area.x, y: area.y, pixels, opacity: 1 };
    };
    for (const layer of stackOf(layers, shown).sort((a, b) => a + zOf(a) - (b + zOf(b)) || zOf(a) - zOf(b))) {
      const [{ children, opacity, mode }, cel] = [file.layers[layer], celOf(layer)];
      const art = children ? merged(children) : cel && { ...cel, pixels: celPixels(painting, cel, name) };
      if (!art) continue;
      const place = { x: art.x - at.x, y: art.y - at.y };
      drawLayer(canvas, {
        ...art,
        ...place,
        opacity: opacity * art.opacity,
        mode: modes[mode],
        isAseprite: true,
      });
    }
  }

  function* frames(): Iterable<Pixels> {
    for (const frame of file.frames) {
      const picture = createPixels(file.width, file.height);
      draw(picture, wholeOf(file), file.top, frame.cels, { ...file, palette: frame.palette });
      yield picture;
    }
  }
  const nodesOf = (layers: readonly number[]): LayerNode[] =>
    layers.flatMap((layer) => {
      const { name: own, isVisible, isBackground, isGuide, isReference, children } = file.layers[layer];
      if (isBackground || isGuide || isReference) return [];
      const drawAlone = (): Pixels => {
        const [picture, [{ cels, palette }]] = [createPixels(file.width, file.height), file.frames];
        draw(picture, wholeOf(file), [layer], cels, { ...file, palette }, layer);
        return picture;
      };
      return { name: own, isHidden: !isVisible, children: children && nodesOf(children), draw: drawAlone };
    });
  const isOnePose = file.frames.length === 1 && !isTemplate;
  return {
    parts: isOnePose ? partsIn(nodesOf(file.top)) : [],
    width: file.width,
    height: file.height,
    durationsMs: file.frames.map(({ durationMs }) => durationMs),
    tags: file.tags,
    isTemplate,
    profile: iccProfile(file.icc),
    frames,
  };
}
