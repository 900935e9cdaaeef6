// Commands on the frame list of the action that the timeline shows.
import { clamp } from 'es-toolkit';
import {
  ArrowLeftRight,
  CopyPlus,
  MoveLeft,
  MoveRight,
  Repeat2,
  RotateCcw,
  Stamp,
  Trash2,
} from 'lucide-react';
import { actionOfRow, rowOfAction, standardCells, type Action } from '../../../atlas/actions';
import { bakeTrack } from '../../../atlas/edits/rows';
import {
  copySteps,
  moveSteps,
  pingPongSteps,
  removeSteps,
  removeTrack,
  repeatSteps,
  reverseSteps,
  setFps,
} from '../../../atlas/edits/tracks';
import type { Edit } from '../../../atlas/project';
import { DEFAULT_FPS, defaultTrack, LEAST_FPS, MOST_FPS, stepsOfRow } from '../../../atlas/timing';
import { roundTo } from '../../../helpers/numbers';
import { msg, type PlainKey } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';

const shownAction = (editor: Editor): Action | undefined => actionOfRow(editor.view.state.row);
const selectedSteps = (editor: Editor): readonly number[] => editor.view.state.steps;
export const stepCount = (editor: Editor): number =>
  stepsOfRow(editor.view.state.row, editor.project.tracks).length;

function onTrack(
  label: PlainKey,
  editOf: (action: Action, steps: readonly number[]) => Edit,
  applies: (editor: Editor) => boolean = () => true,
): Command {
  return {
    label,
    isEnabled: (editor) => shownAction(editor) !== undefined && applies(editor),
    run: (editor) => {
      const action = shownAction(editor);
      if (action) editor.commit(msg(label), editOf(action, selectedSteps(editor)));
    },
  };
}

/** Moves or copies steps to just before `before`, and keeps them selected. */
export function reorderSteps(
  editor: Editor,
  positions: readonly number[],
  before: number,
  how: 'move' | 'copy' = 'move',
): void {
  const action = shownAction(editor);
  if (!action) return;
  editor.commit(msg('edit.reorder'), (how === 'move' ? moveSteps : copySteps)(action, positions, before));
  const closedUp = how === 'move' ? positions.filter((at) => at < before).length : 0;
  editor.view.selectSteps(positions.map((_, at) => before - closedUp + at));
}

/** A row has a fixed number of cells, so a longer frame list loses steps. */
function bake(editor: Editor): void {
  const [action, steps] = [shownAction(editor), stepCount(editor)];
  if (!action) return;
  editor.commit(msg('command.bake'), bakeTrack(action));
  const cells = standardCells(rowOfAction(action)).length;
  const lines = [msg('bake.dropped', { row: msg(`action.${action}`), steps, cells, count: steps - cells })];
  if (steps > cells) editor.notices.show({ kind: 'report', title: msg('command.bake'), lines });
}

const SPEED_STEP = 1.25;

const changeSpeed =
  (factor: number) =>
  (action: Action): Edit =>
  (project) => {
    const { fps = DEFAULT_FPS } = project.tracks[action] ?? defaultTrack(action);
    return setFps(action, clamp(roundTo(fps * factor, 2), LEAST_FPS, MOST_FPS))(project);
  };

const hasSelection = (editor: Editor): boolean =>
  shownAction(editor) !== undefined && selectedSteps(editor).length > 0;

export const trackCommands = {
  earlier: {
    label: 'command.earlier',
    icon: MoveLeft,
    keys: ['Alt+ArrowLeft'],
    scope: 'timeline',
    isEnabled: (editor) => hasSelection(editor) && Math.min(...selectedSteps(editor)) > 0,
    run: (editor) => reorderSteps(editor, selectedSteps(editor), Math.min(...selectedSteps(editor)) - 1),
  },
  later: {
    label: 'command.later',
    icon: MoveRight,
    keys: ['Alt+ArrowRight'],
    scope: 'timeline',
    isEnabled: (editor) => hasSelection(editor) && Math.max(...selectedSteps(editor)) < stepCount(editor) - 1,
    run: (editor) => reorderSteps(editor, selectedSteps(editor), Math.max(...selectedSteps(editor)) + 2),
  },
  repeat: {
    label: 'command.repeat',
    isEnabled: hasSelection,
    run: (editor) => {
      const [action, steps] = [shownAction(editor), selectedSteps(editor)];
      if (action) editor.commit(msg('command.repeat'), repeatSteps(action, steps));
      // The copies stay selected, so that the keys can be pressed again.
      editor.view.selectSteps(steps.map((position, at) => position + at + 1));
    },
    icon: CopyPlus,
    keys: ['$mod+D'],
    scope: 'timeline',
  },
  remove: {
    label: 'command.removeSteps',
    isEnabled: (editor) => hasSelection(editor) && selectedSteps(editor).length < stepCount(editor),
    run: (editor) => {
      const [action, steps] = [shownAction(editor), selectedSteps(editor)];
      if (action) editor.commit(msg('command.removeSteps'), removeSteps(action, steps));
      editor.view.selectSteps([Math.min(...steps, stepCount(editor) - 1)]);
    },
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'timeline',
  },
  faster: onTrack('command.faster', changeSpeed(SPEED_STEP)),
  slower: onTrack('command.slower', changeSpeed(1 / SPEED_STEP)),
  reverse: {
    ...onTrack('command.reverse', reverseSteps, (editor: Editor) => stepCount(editor) > 1),
    icon: ArrowLeftRight,
  },
  pingPong: {
    ...onTrack('command.pingPong', pingPongSteps, (editor: Editor) => stepCount(editor) > 2),
    icon: Repeat2,
  },
  bake: {
    ...onTrack('command.bake', bakeTrack, (editor: Editor) => {
      const action = shownAction(editor);
      const frames = action && editor.project.tracks[action]?.frames;
      return !!frames && frames.join() !== defaultTrack(action).frames.join();
    }),
    icon: Stamp,
    run: bake,
  },
  reset: {
    ...onTrack(
      'command.reset',
      removeTrack,
      (editor: Editor) => (shownAction(editor) ?? '') in editor.project.tracks,
    ),
    icon: RotateCcw,
  },
} satisfies Record<string, Command>;
