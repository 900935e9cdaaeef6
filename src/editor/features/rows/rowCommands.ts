// Commands on the row that is showing.
import {
  ArrowDownUp,
  Eraser,
  ImageDown,
  ImageUpscale,
  Link2,
  Replace,
  TrianglesCenterlineDashedVertical,
} from 'lucide-react';
import {
  actionOfRow,
  OPPOSITE_RUN,
  rowOfAction,
  SIDE_RUNS,
  standardCells,
  type SideRun,
} from '../../../atlas/actions';
import { mirrorRun } from '../../../atlas/edits/mirror';
import { flipFrames } from '../../../atlas/edits/placement';
import { posesOfRow } from '../../../atlas/edits/rows';
import { clearRow } from '../../../atlas/edits/shelf';
import { cellsOfRow } from '../../../atlas/rows';
import { msg, type PlainKey } from '../../../messages';
import { turnRun } from '../../../motion/runFacing';
import type { Command, Editor } from '../../model/editor';
import { chooseForRow } from '../../model/verbs/runImport';
import { saveCells } from '../../model/verbs/saveCells';

const shownRow = (editor: Editor): number => editor.view.state.row;
const shownRun = (editor: Editor): SideRun | undefined =>
  SIDE_RUNS.find((run) => run === actionOfRow(shownRow(editor)));
const hasArt = (editor: Editor): boolean => posesOfRow(editor.project, shownRow(editor)).length > 0;

/** `originalOf` gives the run to be mirrored, from the one that is showing. */
function mirroring(label: PlainKey, originalOf: (shown: SideRun) => SideRun): Command {
  const original = (editor: Editor): SideRun => originalOf(shownRun(editor) ?? 'running-right');
  return {
    label,
    icon: Link2,
    isEnabled: (editor) =>
      !!shownRun(editor) &&
      !editor.project.mirroredRun &&
      posesOfRow(editor.project, rowOfAction(original(editor))).length > 0,
    run: (editor) => editor.commit(msg(label), mirrorRun(original(editor))),
  };
}

export const rowCommands = {
  select: {
    label: 'command.selectRow',
    keys: ['Shift+A'],
    run: (editor) => editor.view.inspectRow(shownRow(editor)),
  },
  replace: {
    label: 'command.replaceRow',
    icon: Replace,
    run: (editor) => chooseForRow(editor, shownRow(editor)),
  },
  clear: {
    label: 'command.clearRow',
    icon: Eraser,
    isEnabled: hasArt,
    run: (editor) => editor.commit(msg('command.clearRow'), clearRow(shownRow(editor))),
  },
  send: {
    label: 'command.sendRow',
    icon: ArrowDownUp,
    isEnabled: hasArt,
    run: (editor) => editor.view.openDialog('sendRow'),
  },
  flip: {
    label: 'command.flipRow',
    icon: TrianglesCenterlineDashedVertical,
    isEnabled: hasArt,
    run: (editor) => editor.commit(msg('command.flipRow'), flipFrames(standardCells(shownRow(editor)))),
  },
  turn: {
    label: 'command.turnRun',
    isEnabled: (editor) => !!shownRun(editor) && hasArt(editor),
    run: (editor) => editor.commit(msg('command.turnRun'), turnRun(shownRun(editor) as SideRun)),
  },
  mirrorRun: mirroring('command.mirrorRun', (run) => run),
  mirrorOtherRun: mirroring('command.mirrorOtherRun', (run) => OPPOSITE_RUN[run]),
  save: {
    label: 'command.saveRow',
    icon: ImageDown,
    isEnabled: hasArt,
    run: (editor) => saveCells(editor, cellsOfRow(editor.project, shownRow(editor))),
  },
  saveAtSource: {
    label: 'command.saveRowAtSource',
    icon: ImageUpscale,
    isEnabled: hasArt,
    run: (editor) => saveCells(editor, cellsOfRow(editor.project, shownRow(editor)), 'source'),
  },
} satisfies Record<string, Command>;
