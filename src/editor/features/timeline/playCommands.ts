import { holdsOf } from '../../../atlas/holds';
import { stepsOfRow } from '../../../atlas/timing';
import type { Command, Editor } from '../../model/editor';
import { stepCount } from './trackCommands';

export function pauseAt(editor: Editor, position: number): void {
  editor.view.set({ isPlaying: false });
  editor.view.playhead.set((position + stepCount(editor)) % stepCount(editor));
}

function pauseBeside(editor: Editor, way: 1 | -1): void {
  const { project, view } = editor;
  const holds = holdsOf(project, stepsOfRow(project, view.state.row));
  const shown = holds.findLastIndex(({ from }) => from <= view.playhead.state);
  pauseAt(editor, holds[(shown + way + holds.length) % holds.length].from);
}

export const playCommands = {
  toggle: {
    label: 'command.play',
    keys: ['Enter'],
    run: (editor) => editor.view.set((view) => ({ isPlaying: !view.isPlaying })),
  },
  previous: {
    label: 'command.previousStep',
    keys: [','],
    run: (editor) => pauseBeside(editor, -1),
  },
  next: {
    label: 'command.nextStep',
    keys: ['.'],
    run: (editor) => pauseBeside(editor, 1),
  },
  first: { label: 'command.firstStep', keys: ['Home'], scope: 'sheet', run: (editor) => pauseAt(editor, 0) },
  last: { label: 'command.lastStep', keys: ['End'], scope: 'sheet', run: (editor) => pauseAt(editor, -1) },
} satisfies Record<string, Command>;
