import {
  BookOpen,
  Keyboard,
  Languages,
  LibraryBig,
  MonitorPlay,
  PackageCheck,
  Pencil,
  Plus,
  Redo2,
  Save,
  Search,
  Share2,
  Undo2,
  Upload,
} from 'lucide-react';
import { saveProject } from '../download/saveProject';
import { openPicker } from '../importing/pickers';
import { currentProject, openPet, redo, switchTo, undo, useHistory } from '../state/document';
import { toggleLanguage } from '../state/language';
import { reportProblem, showNotice } from '../state/notices';
import { openDialog, useView } from '../state/view';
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
  importFiles: { label: 'command.import', icon: Upload, keys: ['$mod+O'], run: () => openPicker('files') },
  download: {
    label: 'command.download',
    keys: ['$mod+S'],
    isEnabled: hasPet,
    run: () => void import('../download/download').then(({ download }) => download('stop')),
  },
  saveProject: {
    label: 'command.saveProject',
    icon: Save,
    keys: ['$mod+Shift+S'],
    isEnabled: hasPet,
    run: () => void saveProject(currentProject()).catch(reportProblem),
  },
  share: { label: 'command.share', icon: Share2, isEnabled: hasPet, run: () => openDialog('share') },
  stage: {
    label: 'command.stage',
    icon: MonitorPlay,
    keys: ['H'],
    isEnabled: hasPet,
    run: () => openDialog('stage'),
  },
  targets: {
    label: 'command.targets',
    icon: PackageCheck,
    keys: ['$mod+E'],
    isEnabled: hasPet,
    run: () => openDialog('targets'),
  },
  library: { label: 'command.library', icon: LibraryBig, run: () => openDialog('library') },
  newPet: {
    label: 'pets.new',
    icon: Plus,
    run: () => {
      showNotice(null);
      switchTo(null);
    },
  },
  rename: {
    label: 'pets.rename',
    icon: Pencil,
    isEnabled: hasPet,
    run: () => useView.setState({ tab: 'details' }),
  },
  palette: {
    label: 'command.palette',
    icon: Search,
    keys: ['$mod+K'],
    isEnabled: hasPet,
    run: () => openDialog('palette'),
  },
  language: { label: 'language.switch', icon: Languages, run: toggleLanguage },
  manual: {
    label: 'command.manual',
    icon: BookOpen,
    run: () => void window.open('manual/first-pet.html', '_blank', 'noreferrer'),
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
