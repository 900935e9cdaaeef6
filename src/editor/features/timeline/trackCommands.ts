// Commands on the frame list of the action that the timeline shows.
import { clamp, inRange, range } from 'es-toolkit';
import {
  ArrowLeftRight,
  ChevronsLeftRight,
  ChevronsRightLeft,
  MoveLeft,
  MoveRight,
  Rabbit,
  Repeat2,
  RotateCcw,
  Trash2,
  Turtle,
} from 'lucide-react';
import { isLookRow } from '../../../atlas/actions';
import {
  copySteps,
  holdFor,
  moveSteps,
  pingPongSteps,
  removeSteps,
  reverseSteps,
} from '../../../atlas/edits/order';
import { setFps, setTrack } from '../../../atlas/edits/tracks';
import { holdsOfRow, type Hold } from '../../../atlas/holds';
import type { Edit } from '../../../atlas/project';
import { trackOf } from '../../../atlas/rows';
import { DEFAULT_FPS, LEAST_FPS, MOST_FPS, stepsOfRow, trackToEdit } from '../../../atlas/timing';
import { roundTo } from '../../../helpers/numbers';
import { msg, type PlainKey } from '../../../messages';
import type { Command, Editor } from '../../model/editor';

const shownRow = (editor: Editor): number => editor.view.state.row;
const isTimed = (editor: Editor): boolean => !isLookRow(shownRow(editor));
const selectedSteps = (editor: Editor): readonly number[] =>
  stepsIn(shownHolds(editor), selectedHolds(editor));
export const stepCount = (editor: Editor): number => stepsOfRow(editor.project, shownRow(editor)).length;

function onTrack(
  label: PlainKey,
  editOf: (row: number, steps: readonly number[]) => Edit,
  applies: (editor: Editor) => boolean = () => true,
): Command {
  return {
    label,
    isEnabled: (editor) => isTimed(editor) && applies(editor),
    run: (editor) => editor.commit(msg(label), editOf(shownRow(editor), selectedSteps(editor))),
  };
}

/** Moves or copies steps to just before `before`, and keeps them selected. */
export function reorderSteps(
  editor: Editor,
  positions: readonly number[],
  before: number,
  how: 'move' | 'copy' = 'move',
): void {
  if (!isTimed(editor)) return;
  editor.commit(
    msg('edit.reorder'),
    (how === 'move' ? moveSteps : copySteps)(shownRow(editor), positions, before),
  );
  const closedUp = how === 'move' ? positions.filter((at) => at < before).length : 0;
  editor.view.selectSteps(positions.map((_, at) => before - closedUp + at));
}

const shownHolds = (editor: Editor): Hold[] => holdsOfRow(editor.project, shownRow(editor));

/** Positions among the holds. */
export const holdsAmong = (holds: readonly Hold[], steps: readonly number[]): number[] =>
  range(holds.length).filter((at) => steps.some((step) => inRange(step, holds[at].from, holds[at].to)));

export const stepsIn = (holds: readonly Hold[], positions: readonly number[]): number[] =>
  positions.flatMap((at) => (holds[at] ? range(holds[at].from, holds[at].to) : []));

const selectedHolds = (editor: Editor): number[] => holdsAmong(shownHolds(editor), editor.view.state.steps);

/** They stay selected, so that it can be done again. */
export function setHolds(
  editor: Editor,
  positions: readonly number[],
  durationOf: (hold: Hold) => number,
): void {
  const wantedMs = shownHolds(editor).map((hold, at) =>
    positions.includes(at) ? durationOf(hold) : undefined,
  );
  editor.commit(msg('edit.hold'), holdFor(shownRow(editor), wantedMs));
  editor.view.selectSteps(stepsIn(shownHolds(editor), positions));
}

const HOLD_STEP = 1.5;

const holding = (label: PlainKey, factor: number): Command => ({
  label,
  scope: 'timeline',
  isEnabled: hasSelection,
  run: (editor) => setHolds(editor, selectedHolds(editor), ({ durationMs }) => factor * durationMs),
});

const SPEED_STEP = 1.25;

const changeSpeed =
  (factor: number) =>
  (row: number): Edit =>
  (project) => {
    // The default timing is uneven, which one fps alone would flatten.
    if (!trackOf(project, row))
      return holdFor(
        row,
        holdsOfRow(project, row).map(({ durationMs }) => durationMs / factor),
      )(project);
    const { fps = DEFAULT_FPS } = trackToEdit(project, row);
    return setFps(row, clamp(roundTo(fps * factor, 2), LEAST_FPS, MOST_FPS))(project);
  };

function hasSelection(editor: Editor): boolean {
  return isTimed(editor) && selectedSteps(editor).length > 0;
}

export const trackCommands = {
  earlier: {
    label: 'command.earlier',
    icon: MoveLeft,
    keys: ['Alt+ArrowLeft'],
    scope: 'timeline',
    isEnabled: (editor) => hasSelection(editor) && Math.min(...selectedSteps(editor)) > 0,
    run: (editor) =>
      reorderSteps(editor, selectedSteps(editor), shownHolds(editor)[selectedHolds(editor)[0] - 1].from),
  },
  later: {
    label: 'command.later',
    icon: MoveRight,
    keys: ['Alt+ArrowRight'],
    scope: 'timeline',
    isEnabled: (editor) => hasSelection(editor) && Math.max(...selectedSteps(editor)) < stepCount(editor) - 1,
    run: (editor) =>
      reorderSteps(
        editor,
        selectedSteps(editor),
        shownHolds(editor)[Math.max(...selectedHolds(editor)) + 1].to,
      ),
  },
  longer: {
    ...holding('command.holdLonger', HOLD_STEP),
    icon: ChevronsLeftRight,
    keys: ['Shift+Period', '$mod+D'],
  },
  shorter: {
    ...holding('command.holdShorter', 1 / HOLD_STEP),
    icon: ChevronsRightLeft,
    keys: ['Shift+Comma'],
  },
  remove: {
    label: 'command.removeSteps',
    isEnabled: (editor) => hasSelection(editor) && selectedSteps(editor).length < stepCount(editor),
    run: (editor) => {
      const steps = selectedSteps(editor);
      editor.commit(msg('command.removeSteps'), removeSteps(shownRow(editor), steps));
      editor.view.selectSteps([Math.min(...steps, stepCount(editor) - 1)]);
    },
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'timeline',
  },
  faster: { ...onTrack('command.faster', changeSpeed(SPEED_STEP)), icon: Rabbit },
  slower: { ...onTrack('command.slower', changeSpeed(1 / SPEED_STEP)), icon: Turtle },
  reverse: {
    ...onTrack('command.reverse', reverseSteps, (editor: Editor) => stepCount(editor) > 1),
    icon: ArrowLeftRight,
  },
  pingPong: {
    ...onTrack('command.pingPong', pingPongSteps, (editor: Editor) => stepCount(editor) > 2),
    icon: Repeat2,
  },
  reset: {
    ...onTrack(
      'command.reset',
      (row) => setTrack(row, undefined),
      (editor: Editor) => !!trackOf(editor.project, shownRow(editor)),
    ),
    icon: RotateCcw,
  },
} satisfies Record<string, Command>;
