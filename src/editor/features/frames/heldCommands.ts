// Commands on the worn layer or the marked part that is in hand. While there is one, they take the frame's keys.
import {
  CopyPlus,
  RotateCcw,
  RotateCw,
  SquareDashed,
  Trash2,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
} from 'lucide-react';
import { eraseMarked } from '../../../atlas/edits/marking';
import { msg, type PlainKey } from '../../../messages';
import { about, composed, shiftBy, type Similarity } from '../../../pixels/similarity';
import { ARROWS, BIG_NUDGE_PX } from '../../model/arrows';
import type { Command, Editor } from '../../model/editor';
import { heldNow, takeOffLayer } from '../../model/verbs/held';

function onHeld(label: PlainKey, change: (spot: Similarity) => Similarity, leavesCopy = false): Command {
  const run = (editor: Editor): void => {
    const held = heldNow(editor);
    held?.commitAt(change(held.spot), leavesCopy);
  };
  return { label, isEnabled: (editor) => !!heldNow(editor), run };
}

const movedBy =
  (x: number, y: number) =>
  (spot: Similarity): Similarity =>
    composed(shiftBy({ x, y }), spot);
const changedBy =
  (change: Parameters<typeof about>[1]) =>
  (spot: Similarity): Similarity =>
    composed(about(spot, change), spot);
const isMarked = (editor: Editor): boolean => !!editor.tools.state.marked;
const COPY_OFFSET_PX = 6;

export const heldCommands = {
  flip: {
    ...onHeld('held.flip', changedBy({ mirrored: true })),
    icon: TrianglesCenterlineDashedVertical,
    keys: ['Shift+H'],
  },
  flipOver: {
    ...onHeld('held.flipOver', changedBy({ mirrored: true, angle: 180 })),
    icon: TrianglesCenterlineDashedHorizontal,
    keys: ['Shift+V'],
  },
  turnLeft: {
    ...onHeld('held.turnLeft', changedBy({ angle: -15 })),
    icon: RotateCcw,
    keys: ['Shift+BracketLeft'],
  },
  turnRight: {
    ...onHeld('held.turnRight', changedBy({ angle: 15 })),
    icon: RotateCw,
    keys: ['Shift+BracketRight'],
  },
  duplicate: {
    ...onHeld('held.duplicate', movedBy(COPY_OFFSET_PX, COPY_OFFSET_PX), true),
    isEnabled: isMarked,
    icon: CopyPlus,
    keys: ['$mod+D'],
    scope: 'sheet',
  },
  remove: {
    label: 'held.remove',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'sheet',
    isEnabled: (editor) => isMarked(editor) || editor.view.state.layer !== null,
    run: (editor) => {
      const [{ marked }, { layer }] = [editor.tools.state, editor.view.state];
      if (layer !== null) takeOffLayer(editor, layer);
      else if (marked) editor.commit(msg('held.remove'), eraseMarked(marked));
    },
  },
  unmark: {
    label: 'held.unmark',
    icon: SquareDashed,
    keys: ['Escape'],
    scope: 'sheet',
    isEnabled: isMarked,
    run: ({ tools }) => tools.unmark(),
  },
} satisfies Record<string, Command>;

export const HELD_NUDGES = Object.entries(ARROWS).flatMap(([key, [dx, dy]]): Command[] => [
  { ...onHeld('command.nudge', movedBy(dx, dy)), keys: [key], scope: 'sheet' },
  {
    ...onHeld('command.nudgeFar', movedBy(dx * BIG_NUDGE_PX, dy * BIG_NUDGE_PX)),
    keys: [`Shift+${key}`],
    scope: 'sheet',
  },
]);
