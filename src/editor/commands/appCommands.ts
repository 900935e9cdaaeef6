import { Keyboard, Redo2, Undo2 } from 'lucide-react';
import { openPicker } from '../importing/pickers';
import { openPet, redo, undo, useHistory } from '../state/document';
import { useView } from '../state/view';
import type { Command } from './command';

const hasPet = (): boolean => openPet() !== null;

export const appCommands = {
  undo: {
    label: 'command.undo',
    icon: Undo2,
    keys: ['$mod+Z'],
    isEnabled: () => useHistory.getState().past.length > 0,
    run: undo,
  },
  redo: {
    label: 'command.redo',
    icon: Redo2,
    keys: ['$mod+Shift+Z', '$mod+Y'],
    isEnabled: () => useHistory.getState().future.length > 0,
    run: redo,
  },
  importFiles: { label: 'command.import', keys: ['$mod+O'], run: () => openPicker('files') },
  download: {
    label: 'command.download',
    keys: ['$mod+S'],
    isEnabled: hasPet,
    run: () => void import('../download/download').then(({ download }) => download('stop')),
  },
  showKeys: {
    label: 'command.keys',
    icon: Keyboard,
    keys: ['?', 'Shift+?'],
    isEnabled: hasPet,
    run: () => useView.setState({ dialog: 'keys' }),
  },
} satisfies Record<string, Command>;

export const APP_COMMANDS: readonly Command[] = Object.values(appCommands);
