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
import type { Command } from '../../model/command';
import { commit, currentProject } from '../../model/document';
import { showNotice } from '../../model/notices';
import { selectSteps, useView } from '../../model/view';

const shownAction = (): Action | undefined => actionOfRow(useView.getState().row);
const selectedSteps = (): readonly number[] => useView.getState().steps;
export const stepCount = (): number => stepsOfRow(useView.getState().row, currentProject().tracks).length;

function onTrack(
  label: PlainKey,
  editOf: (action: Action, steps: readonly number[]) => Edit,
  applies = () => true,
): Command {
  return {
    label,
    isEnabled: () => shownAction() !== undefined && applies(),
    run: () => {
      const action = shownAction();
      if (action) commit(msg(label), editOf(action, selectedSteps()));
    },
  };
}

/** Moves or copies steps to just before `before`, and keeps them selected. */
export function reorderSteps(
  positions: readonly number[],
  before: number,
  how: 'move' | 'copy' = 'move',
): void {
  const action = shownAction();
  if (!action) return;
  commit(msg('edit.reorder'), (how === 'move' ? moveSteps : copySteps)(action, positions, before));
  const closedUp = how === 'move' ? positions.filter((at) => at < before).length : 0;
  selectSteps(positions.map((_, at) => before - closedUp + at));
}

/** A row has a fixed number of cells, so a longer frame list loses steps. */
function bake(): void {
  const [action, steps] = [shownAction(), stepCount()];
  if (!action) return;
  commit(msg('command.bake'), bakeTrack(action));
  const cells = standardCells(rowOfAction(action)).length;
  const lines = [msg('bake.dropped', { row: msg(`action.${action}`), steps, cells, count: steps - cells })];
  if (steps > cells) showNotice({ kind: 'report', title: msg('command.bake'), lines });
}

const SPEED_STEP = 1.25;

const changeSpeed =
  (factor: number) =>
  (action: Action): Edit =>
  (project) => {
    const { fps = DEFAULT_FPS } = project.tracks[action] ?? defaultTrack(action);
    return setFps(action, clamp(roundTo(fps * factor, 2), LEAST_FPS, MOST_FPS))(project);
  };

const hasSelection = (): boolean => shownAction() !== undefined && selectedSteps().length > 0;

export const trackCommands = {
  earlier: {
    label: 'command.earlier',
    icon: MoveLeft,
    keys: ['Alt+ArrowLeft'],
    scope: 'timeline',
    isEnabled: () => hasSelection() && Math.min(...selectedSteps()) > 0,
    run: () => reorderSteps(selectedSteps(), Math.min(...selectedSteps()) - 1),
  },
  later: {
    label: 'command.later',
    icon: MoveRight,
    keys: ['Alt+ArrowRight'],
    scope: 'timeline',
    isEnabled: () => hasSelection() && Math.max(...selectedSteps()) < stepCount() - 1,
    run: () => reorderSteps(selectedSteps(), Math.max(...selectedSteps()) + 2),
  },
  repeat: {
    label: 'command.repeat',
    isEnabled: hasSelection,
    run: () => {
      const [action, steps] = [shownAction(), selectedSteps()];
      if (action) commit(msg('command.repeat'), repeatSteps(action, steps));
      // The copies stay selected, so that the keys can be pressed again.
      selectSteps(steps.map((position, at) => position + at + 1));
    },
    icon: CopyPlus,
    keys: ['$mod+D'],
    scope: 'timeline',
  },
  remove: {
    label: 'command.removeSteps',
    isEnabled: () => hasSelection() && selectedSteps().length < stepCount(),
    run: () => {
      const [action, steps] = [shownAction(), selectedSteps()];
      if (action) commit(msg('command.removeSteps'), removeSteps(action, steps));
      selectSteps([Math.min(...steps, stepCount() - 1)]);
    },
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'timeline',
  },
  faster: onTrack('command.faster', changeSpeed(SPEED_STEP)),
  slower: onTrack('command.slower', changeSpeed(1 / SPEED_STEP)),
  reverse: { ...onTrack('command.reverse', reverseSteps, () => stepCount() > 1), icon: ArrowLeftRight },
  pingPong: { ...onTrack('command.pingPong', pingPongSteps, () => stepCount() > 2), icon: Repeat2 },
  bake: {
    ...onTrack('command.bake', bakeTrack, () => {
      const action = shownAction();
      const frames = action && currentProject().tracks[action]?.frames;
      return !!frames && frames.join() !== defaultTrack(action).frames.join();
    }),
    icon: Stamp,
    run: bake,
  },
  reset: {
    ...onTrack('command.reset', removeTrack, () => (shownAction() ?? '') in currentProject().tracks),
    icon: RotateCcw,
  },
} satisfies Record<string, Command>;
