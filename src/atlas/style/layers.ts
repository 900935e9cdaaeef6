// Edits to what the pet wears. A pin belongs to a drawing, so every frame that shows that drawing has the same one.
import { clamp, isUndefined, omit, omitBy, partition, range, uniq } from 'es-toolkit';
import { leastBy, present } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { distanceBetween } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { runsOf, visibleStencil } from '../../pixels/regions';
import { composed, inverseOf, shiftBy, tidied, type Similarity } from '../../pixels/similarity';
import { mapFrames } from '../edits/cells';
import { toSourceSpot } from '../frameSpace';
import { ROWS } from '../grid';
import {
  drawingKey,
  inOrder,
  layersOf,
  shownFrames,
  type Edit,
  type Frame,
  type Pin,
  type Project,
  type Style,
  type WornLayer,
} from '../project';
import type { RenderedCell } from '../renderedCell';
import { cycleOfCell, extraRowsOf } from '../rows';
import { cellsIn, changeStyle, stylesIn, WHOLE_PET, type Scope } from './edits';
import { asWornBy, isWornWith, pinInCell, wornAt } from './look';

export const layerOf = ({ layers }: Project, id: number | null): WornLayer | undefined =>
  layers?.find((layer) => layer.id === id);

/** A layer that is placed for this frame alone stays where it is, so such a frame always keeps a pin. */
function withPin(frame: Frame, id: number, pin: Pin | undefined): Frame {
  const [old, wearsAs] = [frame.pins?.[id], frame.style?.wearsAs];
  const own = wearsAs?.[id]?.onPin;
  const pinned = (next: Pin | undefined): Frame =>
    withField(frame, 'pins', withField(frame.pins ?? {}, `${id}`, next));
  if (!old || !own) return pinned(pin);
  if (!pin) return pinned({ ...old, is: 'stale' });
  const onPin = tidied(composed(inverseOf(pin), composed(old, own)));
  return {
    ...pinned(pin),
    style: { ...frame.style, wearsAs: { ...wearsAs, [id]: { ...wearsAs[id], onPin } } },
  };
}

/** `pins` are by the key of each drawing. */
export const setPins = (id: number, pins: ReadonlyMap<string, Pin>): Edit =>
  mapFrames((frame) =>
    pins.has(drawingKey(frame)) ? withPin(frame, id, pins.get(drawingKey(frame))) : frame,
  );

const dropPins = (id: number): Edit =>
  mapFrames((frame) => (frame.pins?.[id] ? withPin(frame, id, undefined) : frame));

/** The artist's word on where the pin is in one cell. */
function pinByHand(id: number, cell: number, spot: Similarity): Edit {
  return (project) => {
    const frame = project.cells[cell];
    return frame
      ? setPins(id, new Map([[drawingKey(frame), { ...toSourceSpot(frame, spot), is: 'set' }]]))(project)
      : project;
  };
}

export const changeLayer =
  (id: number, change: Partial<WornLayer>): Edit =>
  (project) =>
    withField(
      project,
      'layers',
      project.layers?.map((layer) => (layer.id === id ? { ...layer, ...change } : layer)),
    );

/** The point of the art that is nearest to a layer's middle. */
function spotUnder({ pixels }: RenderedCell, middle: Point): Point {
  const nearest = runsOf(visibleStencil(pixels, 127)).map(([y, from, to]) => ({
    x: clamp(middle.x, from, to),
    y: clamp(middle.y, y, y + 1),
  }));
  return nearest.length > 0 ? leastBy(nearest, (point) => distanceBetween(point, middle)) : middle;
}

/** Pins a layer afresh, to the art under it. The other frames are left to be tracked. */
function pinUnder(id: number, cell: number, bare: RenderedCell, spot: Similarity): Edit {
  return (project) => {
    const pin = shiftBy(spotUnder(bare, spot));
    return inOrder(
      dropPins(id),
      pinByHand(id, cell, pin),
      changeLayer(id, { onPin: tidied(composed(inverseOf(pin), spot)) }),
    )(project);
  };
}

export type Thing = Omit<WornLayer, 'id' | 'onPin'>;

export const nextLayerId = (project: Project): number =>
  greatest([0, ...layersOf(project).map(({ id }) => id)]) + 1;

/** Puts a thing on the pet, with its middle at `spot` of the cell. */
export function addLayer(thing: Thing, cell: number, bare: RenderedCell, spot: Similarity): Edit {
  return (project) => {
    const id = nextLayerId(project);
    return pinUnder(
      id,
      cell,
      bare,
      spot,
    )({ ...project, layers: [...(project.layers ?? []), { ...thing, id, onPin: spot }] });
  };
}

/** A layer that is moved further than this from its pin, in cell pixels, is on another part of the pet. */
const MOST_PIN_GAP_PX = 20;

/** Changes how a layer sits in every frame, so that in this one its middle is at `spot`. With `bare`, it may be pinned afresh. */
export function placeLayer(id: number, cell: number, spot: Similarity, bare?: RenderedCell): Edit {
  return (project) => {
    const [frame, layer] = [project.cells[cell], layerOf(project, id)];
    const pin = frame && layer && pinInCell(frame, layer);
    if (!pin) return project;
    // The others take the change, and not this frame's own correction.
    const own = frame.style?.wearsAs?.[id]?.onPin;
    if (own) {
      const onPin = composed(composed(composed(inverseOf(pin), spot), inverseOf(own)), layer.onPin);
      return inOrder(changeLayer(id, { onPin: tidied(onPin) }), placeLayerHere(id, cell, spot))(project);
    }
    const hasMoved = distanceBetween(spot, composed(pin, layer.onPin)) > MOST_PIN_GAP_PX / 4;
    if (bare && hasMoved && distanceBetween(spotUnder(bare, spot), pin) > MOST_PIN_GAP_PX)
      return pinUnder(id, cell, bare, spot)(project);
    return changeLayer(id, { onPin: tidied(composed(inverseOf(pin), spot)) })(project);
  };
}

/** Where a layer's middle is in a cell, as `placeLayer` and `correctLayer` take it. */
export function spotOfLayer({ cells }: Project, layer: WornLayer, cell: number): Similarity | undefined {
  const pin = cells[cell] && pinInCell(cells[cell], layer);
  return pin ? composed(pin, asWornBy(cells[cell], layer).onPin) : undefined;
}

type WornAs = NonNullable<Style['wearsAs']>[string];

/** Changes how one frame wears a layer, and no other. What is given as undefined is the layer's own again. */
export const wearHereAs = (id: number, cell: number, change: WornAs): Edit =>
  changeStyle({ of: 'frames', cells: [cell] }, (style) => {
    const own = omitBy({ ...style.wearsAs?.[id], ...change }, isUndefined);
    return withField(style, 'wearsAs', withField(style.wearsAs ?? {}, `${id}`, own));
  });

/** Puts a layer's middle at `spot`, in this frame alone. */
export function placeLayerHere(id: number, cell: number, spot: Similarity): Edit {
  return (project) => {
    const [frame, layer] = [project.cells[cell], layerOf(project, id)];
    const pin = frame && layer && pinInCell(frame, layer);
    return pin ? wearHereAs(id, cell, { onPin: tidied(composed(inverseOf(pin), spot)) })(project) : project;
  };
}

export const isPlacedHere = ({ cells }: Project, id: number, cell: number): boolean =>
  !!cells[cell]?.style?.wearsAs?.[id]?.onPin;

/** Has tracking look again at the cell's row, and wherever it was unsure. What the artist has set stays. */
function reconsider(id: number, cell: number): Edit {
  return (project) => {
    const stale = shownFrames(project).flatMap((frame, each) => {
      const pin = frame?.pins?.[id];
      const isDue =
        pin?.is === 'unsure' || (pin?.is === 'found' && cycleOfCell(project, cell).includes(each));
      return frame && pin && isDue ? [[drawingKey(frame), { ...pin, is: 'stale' }] as const] : [];
    });
    return setPins(id, new Map(stale))(project);
  };
}

/** Takes `spot` for the truth about this drawing, and has its neighbours learn from that. */
export function correctLayer(id: number, cell: number, spot: Similarity): Edit {
  return (project) => {
    const layer = layerOf(project, id);
    return layer
      ? inOrder(
          wearHereAs(id, cell, { onPin: undefined }),
          pinByHand(id, cell, composed(spot, inverseOf(layer.onPin))),
          reconsider(id, cell),
        )(project)
      : project;
  };
}

/** Lets tracking find this frame's pin again. */
export function uncorrectLayer(id: number, cell: number): Edit {
  return (project) => {
    const frame = project.cells[cell];
    if (isPlacedHere(project, id, cell)) return wearHereAs(id, cell, { onPin: undefined })(project);
    if (!frame?.pins?.[id] || !canUncorrect(project, id, cell)) return project;
    return inOrder(
      setPins(id, new Map([[drawingKey(frame), { ...frame.pins[id], is: 'stale' }]])),
      reconsider(id, cell),
    )(project);
  };
}

/** The last pin that was set by hand stays, as the others are found from it. */
export function canUncorrect(project: Project, id: number, cell: number): boolean {
  const set = uniq(
    present(shownFrames(project))
      .filter(({ pins }) => pins?.[id]?.is === 'set')
      .map(drawingKey),
  );
  return isPlacedHere(project, id, cell) || (set.length > 1 && project.cells[cell]?.pins?.[id]?.is === 'set');
}

/** Undefined leaves it to the pet or the row. */
const setWorn = (scope: Scope, id: number, isWorn: boolean | undefined): Edit =>
  changeStyle(scope, (style) => withField(style, 'wears', withField(style.wears ?? {}, `${id}`, isWorn)));

/** Puts a layer on, or takes it off, in all of a scope, whatever its rows and frames said. */
export function wearThroughout(scope: Scope, id: number, isWorn: boolean): Edit {
  return (project) => {
    const layer = layerOf(project, id);
    const isUsual = !!layer && isWornWith(stylesIn(project, scope).outer, layer) === isWorn;
    const rows = scope.of === 'pet' ? [...range(ROWS[2]), ...extraRowsOf(project)] : [];
    return inOrder(
      ...rows.map((row) => setWorn({ of: 'row', row }, id, undefined)),
      setWorn({ of: 'frames', cells: cellsIn(project, scope) }, id, undefined),
      setWorn(scope, id, isUsual ? undefined : isWorn),
    )(project);
  };
}

export function removeLayer(id: number): Edit {
  const forget = (frame: Frame): Frame => {
    const { wears = {}, wearsAs = {}, ...rest } = frame.style ?? {};
    const worn = withField<Style, 'wears'>(rest, 'wears', omit(wears, [`${id}`]));
    return withField(frame, 'style', withField(worn, 'wearsAs', omit(wearsAs, [`${id}`])));
  };
  const remove = inOrder(wearThroughout(WHOLE_PET, id, true), mapFrames(forget), dropPins(id), (project) =>
    withField(
      project,
      'layers',
      project.layers?.filter((layer) => layer.id !== id),
    ),
  );
  return (project) =>
    inOrder(remove, ...present([sideViewOf(project, id)]).map((side) => removeLayer(side.id)))(project);
}

export const sideViewOf = ({ layers }: Project, id: number): WornLayer | undefined =>
  layers?.find(({ sideOf }) => sideOf === id);

/** The cells that wear a layer where tracking could only guess. */
export const unsureCells = (project: Project, id: number): number[] =>
  cellsIn(project, WHOLE_PET).filter(
    (cell) =>
      project.cells[cell]?.pins?.[id]?.is === 'unsure' &&
      !isPlacedHere(project, id, cell) &&
      wornAt(project, cell).some(({ layer }) => layer.id === id),
  );

export const bringToFront =
  (id: number): Edit =>
  (project) =>
    withField(project, 'layers', partition(project.layers ?? [], (layer) => layer.id !== id).flat());
