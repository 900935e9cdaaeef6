// What a cell is to look like, once the styles of its pet, its row and its frame have each had their say.
import { clamp, memoize, partition, pick } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { perObject, perPair } from '../../helpers/perObject';
import { bottomOf, inset, rightOf } from '../../pixels/geometry';
import type { Colouring } from '../../pixels/recolour';
import { inverted, runsOf, stencilOf, type Run } from '../../pixels/regions';
import { composed, ORIGIN, shiftBy, type Similarity } from '../../pixels/similarity';
import { grown } from '../../pixels/stencils';
import { times } from '../../pixels/vectors';
import { isOversized, type Drawing, type Snap } from '../drawing';
import { chained, fitOf, inFit } from '../fit';
import { placedPoint, placementAt, toCellSpot } from '../frameSpace';
import { CELL, ROOM, rowOf } from '../grid';
import { figureServes, usualPosedAt } from '../pose/posedFigure';
import {
  artRect,
  frameKey,
  keyOf,
  type Art,
  type Frame,
  type Project,
  type Style,
  type WornLayer,
} from '../project';
import { withMasksOf } from './regions';
import { SNORE, type Snore } from './snore';

export interface Finish extends Pick<Style, (typeof FINISH_SETTINGS)[number]> {
  /** The sprites have one pixel for each block of this size. */
  readonly block?: number;
  readonly snore?: Snore;
}

export interface Look {
  readonly key: string;
  /** From the back to the front. */
  readonly drawings: readonly Drawing[];
  /** Which of them is the pet. */
  readonly bodyAt: number;
  readonly finish: Finish;
}

export const isStyled = ({ style, rowStyles, layers, pixelGrid, fit, cells }: Project): boolean =>
  !!(style ?? rowStyles ?? layers ?? pixelGrid ?? fit) || cells.some((frame) => frame?.style ?? frame?.snore);

/** Outermost first. */
export function stylesAt({ style, rowStyles, cells }: Project, cell: number): Style[] {
  return present([style, rowStyles?.[rowOf(cell)], cells[cell]?.style]);
}

export const isWornWith = (styles: readonly Style[], { id }: WornLayer): boolean =>
  styles.findLast(({ wears }) => wears?.[id] !== undefined)?.wears?.[id] ?? true;

/** Of several styles, outermost first, the last to name a setting has the say. */
export function finishOf(styles: readonly Style[]): Finish {
  const { shrink, harden, sharpen, outline } = styles.reduce((outer, inner) => ({ ...outer, ...inner }), {});
  return {
    ...(shrink && { shrink }),
    ...(harden && { harden }),
    ...(sharpen && { sharpen }),
    ...(outline?.width && { outline }),
  };
}

export const changesColour = ({ swaps, hue, saturation, lightness }: Colouring): boolean =>
  !!(swaps?.length || hue || saturation || lightness);

export const colouringsOf = (styles: readonly Style[]): Colouring[] =>
  styles.map((style) => pick(style, COLOUR_SETTINGS)).filter(changesColour);

export const COLOUR_SETTINGS = ['swaps', 'hue', 'saturation', 'lightness'] as const;
export const FINISH_SETTINGS = ['shrink', 'harden', 'sharpen', 'outline'] as const;

export function snapOf({ pixelGrid, fit }: Project): Snap | undefined {
  const pitch = (pixelGrid?.pitch ?? 0) * (fit?.scale ?? 1);
  return pixelGrid && { ...pixelGrid, pitch, block: Math.max(1, Math.round(pitch)) };
}

export const asWornBy = (frame: Frame | null, layer: WornLayer): WornLayer =>
  frame?.style?.wearsAs?.[layer.id] ? { ...layer, ...frame.style.wearsAs[layer.id] } : layer;

/** Where a frame's pin for a layer is in its cell. Undefined until it has been tracked. */
export const pinInCell = (frame: Frame, { id }: WornLayer): Similarity | undefined =>
  frame.pins?.[id] && toCellSpot(frame, frame.pins[id]);

/** Where the middle of a layer is in a frame's cell. */
function layerInCell(frame: Frame, layer: WornLayer): Similarity | undefined {
  const pin = pinInCell(frame, layer);
  const spot = pin && composed(pin, layer.onPin);
  return spot && layer.staysReadable ? { ...spot, mirrored: layer.onPin.mirrored } : spot;
}

/** The layers that show in a cell, from the back to the front. */
export function wornAt(
  project: Project,
  cell: number,
  frame = project.cells[cell],
): { layer: WornLayer; spot: Similarity }[] {
  const worn = (project.layers ?? []).flatMap((usual) => {
    const layer = asWornBy(frame, usual);
    const spot = frame && isWornWith(stylesAt(project, cell), layer) && layerInCell(frame, layer);
    return spot ? [{ layer, spot }] : [];
  });
  const shown = worn.filter(({ layer: { id, sideOf } }) =>
    sideOf === undefined
      ? !worn.some(({ layer }) => layer.sideOf === id)
      : worn.some(({ layer }) => layer.id === sideOf),
  );
  return partition(shown, ({ layer }) => layer.isBehind).flat();
}

const withErased = (art: Art, runs: readonly Run[]): Art => ({
  ...art,
  touches: [...(art.touches ?? []), { kind: 'erase', runs }],
});

/** The masked part goes behind the pet. It reaches a little under the rest, so that no seam shows. */
const partedBy = perPair((art: Art, mask: readonly Run[]): { back: Art; front: Art } => {
  const kept = grown(stencilOf(mask, art.crop), Math.ceil(Math.max(art.crop.width, art.crop.height) / 50));
  return { back: withErased(art, runsOf(inverted(kept), art.crop)), front: withErased(art, mask) };
});

function partsOfLayer(layer: WornLayer): WornLayer[] {
  if (layer.isBehind || !layer.mask?.length) return [layer];
  const { back, front } = partedBy(layer.art, layer.mask);
  return [
    { ...layer, art: back, isBehind: true },
    { ...layer, art: front },
  ];
}

/** Pixel art would break up under a slight tilt, or a change of size. */
const CRISP_STEPS = { degrees: 15, scale: 0.15 };

const MOST_LAYER_PX = 3 * CELL.height;

function drawingOf({ name, art, crisp, onPin }: WornLayer, spot: Similarity, block = 1): Drawing {
  const scale = Math.min(spot.scale, MOST_LAYER_PX / Math.max(art.crop.width, art.crop.height));
  const inBlocks = composed({ ...shiftBy(ORIGIN), scale: 1 / block }, { ...spot, scale });
  const whole = Math.max(1, Math.round(inBlocks.scale));
  const steady = {
    ...inBlocks,
    angle: Math.abs(inBlocks.angle) < CRISP_STEPS.degrees && !onPin.angle ? 0 : inBlocks.angle,
    scale: Math.abs(inBlocks.scale / whole - 1) < CRISP_STEPS.scale ? whole : inBlocks.scale,
  };
  return { name, art, placement: placementAt(art.crop, crisp ? steady : inBlocks, crisp) };
}

/** Art that is far larger than a cell has no blocks to find, so it is only brought to their scale. */
function snapping({ art, placement }: Frame, snap: Snap): Pick<Drawing, 'snap' | 'placement'> {
  if (!isOversized(artRect(art), placement)) return { snap, placement };
  return {
    placement: { ...placement, ...times(placement, 1 / snap.block), scale: placement.scale / snap.block },
  };
}

const withoutFigure = perObject(({ posed, ...frame }: Frame): Frame => frame);

/** The frame before it is fitted, and after. Neither has a posed figure that no longer serves. */
export function bodyOf(project: Project, stored: Frame): { frame: Frame; body: Frame & Drawing } {
  const [fitted, snap] = [inFit(stored, project.fit), snapOf(project)];
  const body = {
    ...fitted,
    ...(snap && snapping(fitted, snap)),
    ...(stored.pose && project.fit && project.fit.scale <= 1 && { posedAt: usualPosedAt(stored) }),
  };
  return !stored.posed || figureServes(body)
    ? { frame: stored, body }
    : { frame: withoutFigure(stored), body: withoutFigure(body) };
}

export const bareFramesOf = perObject((project: Project) =>
  project.cells.map((frame) => (frame?.posed ? bodyOf(project, frame).frame : frame)),
);

/** The z's keep inside the cell, wherever the pet has been moved. */
function snoreOf({ snore, art, placement }: Frame, zoom: number, block?: number): Snore | undefined {
  if (!snore) return undefined;
  const { x, y } = times(placedPoint(placement, artRect(art), snore), 1 / zoom);
  const room = inset(ROOM, SNORE.mostSize);
  const start = {
    x: clamp(x, room.x, rightOf(room) - SNORE.way.x),
    y: clamp(y, room.y - SNORE.way.y, bottomOf(room)),
  };
  const scale = zoom / (block ?? 1);
  return { ...times(start, scale), share: snore.share, scale, isCrisp: placement.crisp || !!block };
}

/** With `zoom`, the cell is so many times as large, and has the detail to match wherever its art does. */
export function lookAt(usual: Project, cell: number, zoom = 1): Look | null {
  const project =
    zoom === 1
      ? usual
      : { ...usual, fit: { ...usual.fit, ...chained({ ...ORIGIN, scale: zoom }, fitOf(usual)) } };
  const frame = project.cells[cell];
  if (!frame) return null;
  const [styles, snap, { body }] = [stylesAt(project, cell), snapOf(project), bodyOf(project, frame)];
  const fitted = inFit(frame, project.fit);
  const colourings = colouringsOf(styles).map((colouring) => withMasksOf(frame, colouring));
  const worn = wornAt(project, cell, fitted).flatMap(({ layer, spot }) =>
    partsOfLayer(layer).map((part) => ({ layer: part, spot })),
  );
  const [{ shrink, outline, ...rest }, snore] = [finishOf(styles), snoreOf(fitted, zoom, snap?.block)];
  const finish = {
    ...rest,
    ...(shrink && { shrink: zoom * shrink }),
    ...(outline && { outline: { ...outline, width: zoom * outline.width } }),
    ...(snap && { block: snap.block }),
    ...(snore && { snore }),
  };
  if (!project.fit && colourings.length + worn.length + Object.keys(finish).length === 0) return null;
  const [behind, inFront] = partition(worn, ({ layer }) => layer.isBehind).map((some) =>
    some.map(({ layer, spot }) => drawingOf(layer, spot, snap?.block)),
  );
  const drawings = [...behind, { ...body, ...(colourings.length > 0 && { colourings }) }, ...inFront];
  return { key: [...drawings.map(frameKey), keyOf(finish)].join(), drawings, bodyAt: behind.length, finish };
}

const looksOf = perObject((project: Project) => memoize((cell: number) => lookAt(project, cell)));

/** Null for a cell that is empty, or has no style. */
export const lookOf = (project: Project, cell: number): Look | null => looksOf(project)(cell);

/** In whole blocks, of which a setting that is used takes at least one. */
export const inBlocks = (pixels: number, block: number): number =>
  pixels > 0 ? Math.max(1, Math.round(pixels / block)) : 0;
