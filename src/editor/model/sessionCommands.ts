import { Plus, Redo2, Undo2 } from 'lucide-react';
import type { Command } from './editor';

export const sessionCommands = {
  undo: {
    label: 'command.undo',
    icon: Undo2,
    keys: ['$mod+Z'],
    inFields: 'settled',
    isEnabled: (editor) => !!editor.session.pet?.history.past.length,
    run: (editor) => {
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
