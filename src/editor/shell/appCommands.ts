import {
  BookOpen,
  Brush,
  FolderOpen,
  Globe,
  Keyboard,
  Languages,
  LibraryBig,
  Lightbulb,
  Pencil,
  Save,
  Scale,
  Search,
  SunMoon,
  Upload,
} from 'lucide-react';
import type { Editor } from '../model/editor';
import type { Command } from '../model/editor';
import { sessionCommands } from '../model/sessionCommands';
import { saveProject } from '../model/verbs/saveProject';
import { toggleLanguage } from '../page/language';
import { openPicker } from '../page/pickers';
import { toggleTheme } from '../page/theme';
import { focusWhenShown } from '../ui/focusWhenShown';

const hasPet = (editor: Editor): boolean => editor.session.pet !== null;

export const appCommands = {
  ...sessionCommands,
  importFiles: {
    label: 'command.import',
    icon: Upload,
    keys: ['$mod+O'],
    inFields: 'always',
    run: () => openPicker('files'),
  },
  importFolder: { label: 'welcome.chooseFolder', icon: FolderOpen, run: () => openPicker('folder') },
  importAddress: {
    label: 'import.fromAddress',
    icon: Globe,
    run: (editor) => editor.view.openDialog('address'),
  },
  saveProject: {
    label: 'command.saveProject',
    icon: Save,
    keys: ['$mod+Shift+S'],
    inFields: 'always',
    isEnabled: hasPet,
    run: (editor) => editor.tasks.done().then(() => saveProject(editor, editor.project)),
  },
  myPets: { label: 'command.myPets', icon: LibraryBig, run: (editor) => editor.view.openDialog('myPets') },
  fromIdea: { label: 'kit.start', icon: Lightbulb, run: (editor) => editor.view.openDialog('idea') },
  draw: { label: 'draw.title', icon: Brush, run: (editor) => editor.view.openDialog('draw') },
  rename: {
    label: 'pets.rename',
    icon: Pencil,
    isEnabled: hasPet,
    run: (editor) => {
      editor.view.inspect([]);
      editor.view.showTab('inspector');
      focusWhenShown(() => document.querySelector('main [name=displayName]'));
    },
  },
  palette: {
    label: 'command.palette',
    icon: Search,
    keys: ['$mod+K'],
    inFields: 'always',
    isEnabled: hasPet,
    run: (editor) => editor.view.openDialog('palette'),
  },
  theme: { label: 'theme.switch', icon: SunMoon, run: toggleTheme },
  language: { label: 'language.switch', icon: Languages, run: toggleLanguage },
  manual: {
    label: 'command.manual',
    icon: BookOpen,
    run: () => window.open('manual/first-pet.html', '_blank', 'noreferrer'),
  },
  licences: {
    label: 'command.licences',
    icon: Scale,
    run: () => window.open('licences.txt', '_blank', 'noreferrer'),
  },
  showKeys: {
    label: 'command.keys',
    icon: Keyboard,
    keys: ['?', 'Shift+?'],
    isEnabled: hasPet,
    run: (editor) => editor.view.set({ dialog: 'keys' }),
  },
} satisfies Record<string, Command>;

export const APP_COMMANDS: readonly Command[] = Object.values(appCommands);
