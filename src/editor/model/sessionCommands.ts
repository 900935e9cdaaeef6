import { Plus, Redo2, Undo2 } from 'lucide-react';
import type { Command, Editor } from './editor';

const isBusy = ({ tasks, session }: Editor): boolean => !!tasks.state.task || session.isWorkingOut;

export const sessionCommands = {
  undo: {
    label: 'command.undo',
    icon: Undo2,
    keys: ['$mod+Z'],
    inFields: 'settled',
    isEnabled: (editor) =>
      !!editor.session.pet && (editor.session.pet.history.past.length > 0 || isBusy(editor)),
    run: async (editor) => {
      const visit = editor.session.pet?.visit;
      // What was asked for last is what is to be undone, though it has yet to land.
      if (isBusy(editor)) await editor.tasks.done();
      if (editor.session.pet?.visit !== visit) return;
      // A report of what has just been done would no longer be true.
      if (editor.notices.state.notice?.kind === 'report') editor.notices.show(null);
      editor.session.undo();
    },
  },
  redo: {
    label: 'command.redo',
    icon: Redo2,
    keys: ['$mod+Shift+Z', '$mod+Y'],
    inFields: 'settled',
    isEnabled: (editor) => !!editor.session.pet?.history.future.length,
    run: ({ session }) => session.redo(),
  },
  newPet: {
    label: 'pets.new',
    icon: Plus,
    run: (editor) => {
      editor.notices.show(null);
      editor.session.close();
    },
  },
} satisfies Record<string, Command>;
