// Commands on the frames that are selected on the sheet.
import { range } from 'es-toolkit';
import {
  AlignCenterVertical,
  AlignEndHorizontal,
  Anchor,
  ImageDown,
  ImageUpscale,
  Inbox,
  Replace,
  TrianglesCenterlineDashedVertical,
} from 'lucide-react';
import { copyCell, moveToTray } from '../../../atlas/edits/cells';
import { flipFrames, moveFrames, rotateFrames, scaleFrames } from '../../../atlas/edits/placement';
import { erasePieces } from '../../../atlas/edits/retouch';
import { snapToBaseline, snapToCentre } from '../../../atlas/edits/snapping';
import { rowOf } from '../../../atlas/grid';
import { piecesOf } from '../../../atlas/pieces';
import { inOrder, type Edit } from '../../../atlas/project';
import { present } from '../../../helpers/lists';
import { msg, type PlainKey } from '../../../messages';
import { ARROWS, BIG_NUDGE_PX } from '../../model/arrows';
import type { Command, Editor } from '../../model/editor';
import { saveCells } from '../../model/verbs/saveCells';
import { steadyFrames } from '../../model/verbs/steadyFrames';
import { replaceFrame } from './replaceFrame';

const SCALE_STEP = 1.02;

const isEnabled = (editor: Editor): boolean => editor.view.frames.length > 0;

const isSingle = (editor: Editor): boolean => editor.view.frames.length === 1;

function onFrames(label: PlainKey, editOf: (cells: number[]) => Edit): Command {
  return { label, isEnabled, run: (editor) => editor.commit(msg(label), editOf(editor.view.frames)) };
}

function snap(label: PlainKey, editOf: typeof snapToBaseline): Command {
  const run = (editor: Editor): Promise<void> => {
    const cells = editor.view.frames;
    return editor.commitMeasured(msg(label), (rendered) => editOf(cells, rendered));
  };
  return { label, isEnabled, run };
}

/** Pixel art goes up and down in whole multiples. */
function scaleStep(direction: 1 | -1): (cells: number[]) => Edit {
  return (cells) => (project) => {
    const { crisp, scale } = project.cells[cells[0]]?.placement ?? { crisp: false, scale: 1 };
    const staysWhole = crisp && Number.isInteger(scale) && scale + direction >= 1;
    return scaleFrames(cells, staysWhole ? (scale + direction) / scale : SCALE_STEP ** direction)(project);
  };
}

export const frameCommands = {
  flip: {
    ...onFrames('command.flip', flipFrames),
    icon: TrianglesCenterlineDashedVertical,
    keys: ['Shift+H'],
  },
  toBaseline: { ...snap('command.toBaseline', snapToBaseline), icon: AlignEndHorizontal, keys: ['B'] },
  toCentre: { ...snap('command.toCentre', snapToCentre), icon: AlignCenterVertical, keys: ['C'] },
  steady: {
    label: 'command.steady',
    icon: Anchor,
    keys: ['S'],
    run: (editor) =>
      steadyFrames(editor, isEnabled(editor) ? editor.view.frames : range(editor.project.cells.length)),
  },
  turnLeft: {
    ...onFrames('command.turnLeft', (cells) => rotateFrames(cells, -1)),
    keys: ['Shift+BracketLeft'],
  },
  turnRight: {
    ...onFrames('command.turnRight', (cells) => rotateFrames(cells, 1)),
    keys: ['Shift+BracketRight'],
  },
  removePieces: {
    ...snap('command.removePieces', (cells, rendered) =>
      inOrder(
        ...cells.flatMap((cell) =>
          present([rendered[cell]])
            .filter((art) => piecesOf(art).length > 1)
            .map((art) => erasePieces(cell, art, piecesOf(art).slice(1))),
        ),
      ),
    ),
  },
  replace: {
    label: 'command.replace',
    icon: Replace,
    isEnabled: isSingle,
    run: (editor) => replaceFrame(editor, editor.view.frames[0]),
  },
  save: {
    label: 'command.saveFrame',
    icon: ImageDown,
    isEnabled: isSingle,
    run: (editor) => saveCells(editor, editor.view.frames),
  },
  saveAtSource: {
    label: 'command.saveFrameAtSource',
    icon: ImageUpscale,
    isEnabled: isSingle,
    run: (editor) => saveCells(editor, editor.view.frames, 'source'),
  },
  enlarge: { ...onFrames('command.enlarge', scaleStep(1)), keys: [']'] },
  shrink: { ...onFrames('command.shrink', scaleStep(-1)), keys: ['['] },
  duplicate: {
    label: 'command.duplicate',
    keys: ['$mod+D'],
    scope: 'sheet',
    isEnabled: (editor) =>
      isSingle(editor) && rowOf(editor.view.frames[0] + 1) === rowOf(editor.view.frames[0]),
    run: (editor) => {
      const [cell] = editor.view.frames;
      editor.commit(msg('command.duplicate'), copyCell(cell, cell + 1));
      editor.view.selectCells([cell + 1]);
    },
  },
  toTray: {
    ...onFrames('command.toTray', moveToTray),
    icon: Inbox,
    keys: ['Delete', 'Backspace'],
    scope: 'sheet',
  },
} satisfies Record<string, Command>;

export const NUDGE_COMMANDS = Object.entries(ARROWS).flatMap(([key, [dx, dy]]): Command[] => [
  { ...onFrames('command.nudge', (cells) => moveFrames(cells, dx, dy)), keys: [key], scope: 'sheet' },
  {
    ...onFrames('command.nudgeFar', (cells) => moveFrames(cells, dx * BIG_NUDGE_PX, dy * BIG_NUDGE_PX)),
    keys: [`Shift+${key}`],
    scope: 'sheet',
  },
]);
