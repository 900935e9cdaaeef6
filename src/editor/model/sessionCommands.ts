import { Plus, Redo2, Undo2 } from 'lucide-react';
import type { Command } from './command';
import { redo, session, undo } from './document';
import { showNotice, useNotice } from './notices';

export const sessionCommands = {
  undo: {
    label: 'command.undo',
    icon: Undo2,
    keys: ['$mod+Z'],
    inFields: 'settled',
    isEnabled: () => !!session.pet?.history.past.length,
    run: () => {
      // A report of what has just been done would no longer be true.
      if (useNotice.getState().notice?.kind === 'report') showNotice(null);
      undo();
    },
  },
  redo: {
    label: 'command.redo',
    icon: Redo2,
    keys: ['$mod+Shift+Z', '$mod+Y'],
    inFields: 'settled',
    isEnabled: () => !!session.pet?.history.future.length,
    run: redo,
  },
  newPet: {
    label: 'pets.new',
    icon: Plus,
    run: () => {
      showNotice(null);
      session.close();
    },
  },
} satisfies Record<string, Command>;
