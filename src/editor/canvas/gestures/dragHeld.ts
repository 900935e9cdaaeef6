import { clamp, mapValues } from 'es-toolkit';
import { cellAt } from '../../../atlas/board';
import { CELL } from '../../../atlas/grid';
import { wornAt } from '../../../atlas/style/look';
import { contains, distanceBetween, shifted } from '../../../pixels/geometry';
import { alphaAt, VISIBLE_ALPHA, wholeOf, type Point } from '../../../pixels/pixels';
import { carried, composed, inverseOf, shiftBy, type Similarity } from '../../../pixels/similarity';
import { minus } from '../../../pixels/vectors';
import type { Editor } from '../../model/editor';
import { gripsOf, heldLayer, heldNow, type Held } from '../../model/verbs/held';
import { draggedOnPet, type Choice, type Gesture, type Pointer } from '../gesture';

const GRIP_SCREEN_PX = { mouse: 6, touch: 14 };
const SNAP = { degrees: 15, withinDegrees: 3 };
/** The longest side that it may be given, in cell pixels. */
const SIDES = { least: 3, most: CELL.height * 1.5 };

function covers(editor: Editor, { cell, size, spot }: Held, { sheet }: Pointer): boolean {
  return contains(
    shifted(wholeOf(size), -size.width / 2, -size.height / 2),
    carried(inverseOf(spot), editor.camera.pointOnPet(cell, sheet)),
  );
}

function dragging(editor: Editor, held: Held, spotAt: (pointer: Pointer) => Similarity): Gesture {
  return {
    drag: (pointer) => {
      editor.rendered.showDraft(held.editFor(spotAt(pointer), pointer.alt));
      editor.showFeedback({ heldAt: spotAt(pointer) });
    },
    drop: (pointer) => held.commitAt(spotAt(pointer), pointer.alt),
  };
}

const moving = (editor: Editor, held: Held, start: Pointer): Gesture =>
  dragging(editor, held, (pointer) =>
    composed(shiftBy(mapValues({ ...draggedOnPet(editor, start, pointer) }, Math.round)), held.spot),
  );

function turning(editor: Editor, held: Held, start: Pointer): Gesture {
  const bearing = ({ sheet }: Pointer): number => {
    const { x, y } = editor.camera.pointOnPet(held.cell, sheet);
    return (Math.atan2(y - held.spot.y, x - held.spot.x) * 180) / Math.PI;
  };
  return dragging(editor, held, (pointer) => {
    const free = Math.round(held.spot.angle + bearing(pointer) - bearing(start));
    const stepped = Math.round(free / SNAP.degrees) * SNAP.degrees;
    return {
      ...held.spot,
      angle: pointer.shift || Math.abs(free - stepped) <= SNAP.withinDegrees ? stepped : free,
    };
  });
}

function sizing(editor: Editor, held: Held, start: Pointer): Gesture {
  const reach = ({ sheet }: Pointer): number =>
    distanceBetween(editor.camera.pointOnPet(held.cell, sheet), held.spot);
  const side = Math.max(held.size.width, held.size.height);
  return dragging(editor, held, (pointer) => ({
    ...held.spot,
    scale: clamp((held.spot.scale * reach(pointer)) / reach(start), SIDES.least / side, SIDES.most / side),
  }));
}

/** On the whole sheet, a press on a hat is taken for its frame unless a layer is selected already. */
function gripLayer(editor: Editor, pointer: Pointer): Choice | null {
  const [project, { openedCell }] = [editor.project, editor.camera.state];
  const cell = cellAt(editor.camera.state.board, pointer.sheet);
  if (
    cell === null ||
    (openedCell === null
      ? editor.view.state.layer === null
      : openedCell !== cell || editor.tools.state.tool !== 'move')
  )
    return null;
  const [art, point] = [editor.rendered.bare[cell], editor.camera.pointOnPet(cell, pointer.sheet)];
  const isOnArt = !!art && alphaAt(art.sprite, minus(point, art.spriteAt)) > VISIBLE_ALPHA;
  for (const { layer } of wornAt(project, cell).toReversed()) {
    const held = heldLayer(editor, layer, cell);
    if (!held || !covers(editor, held, pointer) || (layer.isBehind && isOnArt)) continue;
    const begin = (): Gesture => {
      editor.view.inspectLayer(layer.id, cell);
      return moving(editor, held, pointer);
    };
    return { cursor: 'move', begin };
  }
  return null;
}

/** The gesture for a worn layer or a marked part under the pointer, if there is one. */
export function gripHeld(editor: Editor, pointer: Pointer): Choice | null {
  const held = heldNow(editor);
  // With Shift, the lasso and the wand add to what is marked.
  if (!held || (pointer.shift && editor.tools.state.marked)) return gripLayer(editor, pointer);
  const { corners, knob } = gripsOf(held, held.spot, editor.camera.state);
  const isOn = (point: Point): boolean =>
    distanceBetween(point, pointer.screen) <= GRIP_SCREEN_PX[pointer.isTouch ? 'touch' : 'mouse'];
  if (isOn(knob)) return { cursor: 'grab', begin: () => turning(editor, held, pointer) };
  if (corners.some(isOn)) return { cursor: 'nwse-resize', begin: () => sizing(editor, held, pointer) };
  return covers(editor, held, pointer)
    ? { cursor: 'move', begin: () => moving(editor, held, pointer) }
    : gripLayer(editor, pointer);
}
