// Commands on the frames that are selected on the sheet.
import { range } from 'es-toolkit';
import {
  AlignCenterVertical,
  AlignEndHorizontal,
  Anchor,
  TrianglesCenterlineDashedVertical,
  ImageDown,
  ImageUpscale,
  Inbox,
  Replace,
  Scissors,
} from 'lucide-react';
import { copyCell, moveToTray } from '../../../atlas/edits/cells';
import { flipFrames, moveFrames, rotateFrames, scaleFrames } from '../../../atlas/edits/placement';
import { erasePieces } from '../../../atlas/edits/retouch';
import { snapToBaseline, snapToCentre } from '../../../atlas/edits/snapping';
import { cellCount, columnOf, COLUMNS } from '../../../atlas/grid';
import { piecesOf } from '../../../atlas/pieces';
import { frameKey, inOrder, type Edit } from '../../../atlas/project';
import { cutPictures } from '../../../atlas/takes';
import { present } from '../../../helpers/lists';
import { greatest, smallest } from '../../../helpers/numbers';
import { msg, type PlainKey } from '../../../messages';
import { ARROWS, BIG_NUDGE_PX } from '../../model/arrows';
import type { Command } from '../../model/command';
import { commit, commitWorkedOut, currentProject } from '../../model/document';
import { compositor } from '../../model/engine';
import { showNotice } from '../../model/notices';
import { commitMeasured } from '../../model/rendered';
import { saveCells } from '../../model/saveCells';
import { openDialog, selectCells, selectedFrames } from '../../model/view';
import { replaceFrame } from './replaceFrame';

const SCALE_STEP = 1.02;

const isEnabled = (): boolean => selectedFrames().length > 0;

const isSingle = (): boolean => selectedFrames().length === 1;

export async function steadyFrames(cells: readonly number[]): Promise<void> {
  const done = await commitWorkedOut(msg('command.steady'), async (before) => {
    const { makeSteady } = await import('../../../motion/steady/makeSteady');
    return { before, project: await makeSteady(before, cells, compositor) };
  });
  if (!done) return;
  const scales = done.project.cells.flatMap((frame, cell) => {
    const old = done.before.cells[cell];
    return frame && old && frameKey(frame) !== frameKey(old)
      ? [frame.placement.scale / old.placement.scale]
      : [];
  });
  const percent = (scale: number): number => Math.round(100 * scale);
  const rescaled =
    scales.some((scale) => percent(scale) !== 100) &&
    msg('steady.scaled', { least: percent(smallest(scales)), most: percent(greatest(scales)) });
  const moved = scales.length > 0 ? msg('steady.moved', { count: scales.length }) : msg('steady.already');
  showNotice({ kind: 'report', title: msg('command.steady'), lines: present([moved, rescaled]) });
}

function onFrames(label: PlainKey, editOf: (cells: number[]) => Edit): Command {
  return { label, isEnabled, run: () => commit(msg(label), editOf(selectedFrames())) };
}

function snap(label: PlainKey, editOf: typeof snapToBaseline): Command {
  const run = (): Promise<void> => {
    const cells = selectedFrames();
    return commitMeasured(msg(label), (rendered) => editOf(cells, rendered));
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
    run: () => steadyFrames(isEnabled() ? selectedFrames() : range(cellCount(2))),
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
    run: () => replaceFrame(selectedFrames()[0]),
  },
  save: {
    label: 'command.saveFrame',
    icon: ImageDown,
    isEnabled: isSingle,
    run: () => saveCells(selectedFrames()),
  },
  saveAtSource: {
    label: 'command.saveFrameAtSource',
    icon: ImageUpscale,
    isEnabled: isSingle,
    run: () => saveCells(selectedFrames(), 'source'),
  },
  cuts: {
    label: 'command.cuts',
    icon: Scissors,
    isEnabled: () => cutPictures(currentProject()).length > 0,
    run: () => openDialog('cuts'),
  },
  enlarge: { ...onFrames('command.enlarge', scaleStep(1)), keys: [']'] },
  shrink: { ...onFrames('command.shrink', scaleStep(-1)), keys: ['['] },
  duplicate: {
    label: 'command.duplicate',
    keys: ['$mod+D'],
    scope: 'sheet',
    isEnabled: () => isSingle() && columnOf(selectedFrames()[0]) < COLUMNS - 1,
    run: () => {
      const [cell] = selectedFrames();
      commit(msg('command.duplicate'), copyCell(cell, cell + 1));
      selectCells([cell + 1]);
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
