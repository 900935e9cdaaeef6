// A worn layer and a marked part are handled alike: dragged by the body, sized by a corner, and turned by a knob.
import { moveMarked, pastePatch, type Marked } from '../../../atlas/edits/marking';
import type { Edit, WornLayer } from '../../../atlas/project';
import type { RenderedCell } from '../../../atlas/renderedCell';
import {
  layerOf,
  placeLayer,
  placeLayerHere,
  removeLayer,
  spotOfLayer,
  wearThroughout,
} from '../../../atlas/style/layers';
import { msg } from '../../../messages';
import type { Point, Size } from '../../../pixels/pixels';
import { carried, type Similarity } from '../../../pixels/similarity';
import { onScreen, zoomOnPet, type Camera } from '../camera';
import type { Editor } from '../editor';
import { commitWithRoom } from './commitWithRoom';
import { commitFloating, scrapOf } from './marking';

export interface Held {
  readonly cell: number;
  readonly size: Size;
  /** Where its middle is in the cell. */
  readonly spot: Similarity;
  /** The pet with it at another spot, for a draft. */
  readonly editFor: (spot: Similarity, leavesCopy?: boolean) => Edit;
  readonly commitAt: (spot: Similarity, leavesCopy?: boolean) => void;
}

function heldPart(editor: Editor, marked: Marked): Held {
  const { cell, patch, shape } = marked;
  const editFor: Held['editFor'] = (spot, leavesCopy) =>
    leavesCopy ? pastePatch(cell, patch, spot) : moveMarked(marked, spot);
  return {
    cell,
    size: patch.crop,
    spot: scrapOf(editor, marked).spot,
    editFor,
    commitAt: (...given) => commitFloating(editor, msg('edit.movePart'), editFor(...given), cell, shape),
  };
}

export function heldLayer(editor: Editor, layer: WornLayer, cell: number): Held | null {
  const spot = spotOfLayer(editor.project, layer, cell);
  if (!spot) return null;
  // Asked late, since pressing on a layer may change it.
  const corrects = (): boolean => editor.view.state.correctsLayer;
  const editFor = (to: Similarity, bare?: RenderedCell): Edit =>
    corrects() ? placeLayerHere(layer.id, cell, to) : placeLayer(layer.id, cell, to, bare);
  return {
    cell,
    size: layer.art.crop,
    spot,
    editFor: (to) => editFor(to),
    commitAt: (to) =>
      commitWithRoom(
        editor,
        msg(corrects() ? 'edit.correctLayer' : 'edit.placeLayer'),
        editFor(to, editor.rendered.bare[cell] ?? undefined),
      ),
  };
}

export function heldNow(editor: Editor): Held | null {
  const [{ marked, tool }, { layer: id, cells }] = [editor.tools.state, editor.view.state];
  const [layer, cell] = [layerOf(editor.project, id), cells.at(-1)];
  if (layer && cell !== undefined) return heldLayer(editor, layer, cell);
  return marked && ['move', 'lasso', 'wand'].includes(tool) ? heldPart(editor, marked) : null;
}

const STALK_SCREEN_PX = 18;

/** In screen pixels. The corners go round in order, and the knob stands on the middle of the top. */
export function gripsOf(
  { cell, size }: Held,
  spot: Similarity,
  camera: Camera,
): { corners: Point[]; top: Point; knob: Point } {
  const at = (point: Point): Point => onScreen(cell, carried(spot, point), camera);
  // A little outside it, so that something small can still be dragged by its body.
  const pad = 5 / (zoomOnPet(camera) * spot.scale);
  const [x, y] = [size.width / 2 + pad, size.height / 2 + pad];
  return {
    corners: [
      { x: -x, y: -y },
      { x, y: -y },
      { x, y },
      { x: -x, y },
    ].map(at),
    top: at({ x: 0, y: -y }),
    knob: at({ x: 0, y: -y - STALK_SCREEN_PX / (zoomOnPet(camera) * spot.scale) }),
  };
}

/** In this frame or in all, as the artist has chosen. */
export function takeOffLayer(editor: Editor, id: number): void {
  const { correctsLayer, cells } = editor.view.state;
  commitWithRoom(
    editor,
    msg('wear.takeOff'),
    correctsLayer ? wearThroughout({ of: 'frames', cells: cells.slice(-1) }, id, false) : removeLayer(id),
  );
}
