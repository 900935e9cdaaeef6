import { clamp } from 'es-toolkit';
import { CELL, cellAt, pointInCell } from '../../../atlas/grid';
import { wornAt } from '../../../atlas/style/look';
import { contains, distanceBetween, shifted } from '../../../pixels/geometry';
import { alphaAt, VISIBLE_ALPHA, wholeOf, type Point } from '../../../pixels/pixels';
import { carried, composed, inverseOf, shiftBy, type Similarity } from '../../../pixels/similarity';
import { useCamera } from '../../model/camera';
import { currentProject } from '../../model/document';
import { gripsOf, heldLayer, heldNow, type Held } from '../../model/held';
import { bareNow, showDraft } from '../../model/rendered';
import { useTools } from '../../model/tools';
import { inspectLayer, useView } from '../../model/view';
import { showFeedback, type Choice, type Gesture, type Pointer } from '../gesture';

const GRIP_SCREEN_PX = { mouse: 6, touch: 14 };
const SNAP = { degrees: 15, withinDegrees: 3 };
/** The longest side that it may be given, in cell pixels. */
const SIDES = { least: 3, most: CELL.height * 1.5 };

function covers({ cell, size, spot }: Held, { sheet }: Pointer): boolean {
  return contains(
    shifted(wholeOf(size), -size.width / 2, -size.height / 2),
    carried(inverseOf(spot), pointInCell(cell, sheet)),
  );
}

function dragging(held: Held, spotAt: (pointer: Pointer) => Similarity): Gesture {
  return {
    drag: (pointer) => {
      showDraft(held.editFor(spotAt(pointer), pointer.alt));
      showFeedback({ heldAt: spotAt(pointer) });
    },
    drop: (pointer) => held.commitAt(spotAt(pointer), pointer.alt),
  };
}

const moving = (held: Held, start: Pointer): Gesture =>
  dragging(held, ({ sheet }) =>
    composed(
      shiftBy({ x: Math.round(sheet.x - start.sheet.x), y: Math.round(sheet.y - start.sheet.y) }),
      held.spot,
    ),
  );

function turning(held: Held, start: Pointer): Gesture {
  const bearing = ({ sheet }: Pointer): number => {
    const { x, y } = pointInCell(held.cell, sheet);
    return (Math.atan2(y - held.spot.y, x - held.spot.x) * 180) / Math.PI;
  };
  return dragging(held, (pointer) => {
    const free = Math.round(held.spot.angle + bearing(pointer) - bearing(start));
    const stepped = Math.round(free / SNAP.degrees) * SNAP.degrees;
    return {
      ...held.spot,
      angle: pointer.shift || Math.abs(free - stepped) <= SNAP.withinDegrees ? stepped : free,
    };
  });
}

function sizing(held: Held, start: Pointer): Gesture {
  const reach = ({ sheet }: Pointer): number => distanceBetween(pointInCell(held.cell, sheet), held.spot);
  const side = Math.max(held.size.width, held.size.height);
  return dragging(held, (pointer) => ({
    ...held.spot,
    scale: clamp((held.spot.scale * reach(pointer)) / reach(start), SIDES.least / side, SIDES.most / side),
  }));
}

/** On the whole sheet, a press on a hat is taken for its frame unless a layer is selected already. */
function gripLayer(pointer: Pointer): Choice | null {
  const [project, { openedCell }] = [currentProject(), useCamera.getState()];
  const cell = cellAt(project.layout, pointer.sheet);
  if (
    cell === null ||
    (openedCell === null
      ? useView.getState().layer === null
      : openedCell !== cell || useTools.getState().tool !== 'move')
  )
    return null;
  const pixels = bareNow()[cell]?.pixels;
  const isOnArt = !!pixels && alphaAt(pixels, pointInCell(cell, pointer.sheet)) > VISIBLE_ALPHA;
  for (const { layer } of wornAt(project, cell).toReversed()) {
    const held = heldLayer(layer, cell);
    if (!held || !covers(held, pointer) || (layer.isBehind && isOnArt)) continue;
    const begin = (): Gesture => {
      inspectLayer(layer.id, cell);
      return moving(held, pointer);
    };
    return { cursor: 'move', begin };
  }
  return null;
}

/** The gesture for a worn layer or a marked part under the pointer, if there is one. */
export function gripHeld(pointer: Pointer): Choice | null {
  const held = heldNow();
  // With Shift, the lasso and the wand add to what is marked.
  if (!held || (pointer.shift && useTools.getState().marked)) return gripLayer(pointer);
  const { corners, knob } = gripsOf(held, held.spot, useCamera.getState());
  const isOn = (point: Point): boolean =>
    distanceBetween(point, pointer.screen) <= GRIP_SCREEN_PX[pointer.isTouch ? 'touch' : 'mouse'];
  if (isOn(knob)) return { cursor: 'grab', begin: () => turning(held, pointer) };
  if (corners.some(isOn)) return { cursor: 'nwse-resize', begin: () => sizing(held, pointer) };
  return covers(held, pointer) ? { cursor: 'move', begin: () => moving(held, pointer) } : gripLayer(pointer);
}
