import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';
import { stepCount } from './trackCommands';

export function pauseAt(editor: Editor, position: number): void {
  editor.view.set({ isPlaying: false });
  editor.view.playhead.set((position + stepCount(editor)) % stepCount(editor));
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
    run: (editor) => pauseAt(editor, editor.view.playhead.state - 1),
  },
  next: {
    label: 'command.nextStep',
    keys: ['.'],
    run: (editor) => pauseAt(editor, editor.view.playhead.state + 1),
  },
  first: { label: 'command.firstStep', keys: ['Home'], scope: 'sheet', run: (editor) => pauseAt(editor, 0) },
  last: { label: 'command.lastStep', keys: ['End'], scope: 'sheet', run: (editor) => pauseAt(editor, -1) },
} satisfies Record<string, Command>;
