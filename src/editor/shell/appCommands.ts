import {
  BookOpen,
  Brush,
  FolderOpen,
  Globe,
  Keyboard,
  Languages,
  LibraryBig,
  Lightbulb,
  MessageSquarePlus,
  MonitorPlay,
  PackageCheck,
  Pencil,
  Save,
  Scale,
  Search,
  Share2,
  SunMoon,
  Upload,
} from 'lucide-react';
import { repairCommand } from '../features/checks/repairCommand';
import type { Command } from '../model/command';
import { currentProject, session } from '../model/document';
import { toggleLanguage } from '../model/language';
import { openPicker } from '../model/pickers';
import { saveProject } from '../model/saveProject';
import { sessionCommands } from '../model/sessionCommands';
import { tasksDone } from '../model/task';
import { toggleTheme } from '../model/theme';
import { inspect, openDialog, showTab, useView } from '../model/view';
import { focusWhenShown } from '../ui/focusWhenShown';

const hasPet = (): boolean => session.pet !== null;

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
  importAddress: { label: 'import.fromAddress', icon: Globe, run: () => openDialog('address') },
  download: {
    label: 'command.download',
    keys: ['$mod+S'],
    inFields: 'always',
    isEnabled: hasPet,
    run: async () => (await import('../features/download/download')).download('ask'),
  },
  saveProject: {
    label: 'command.saveProject',
    icon: Save,
    keys: ['$mod+Shift+S'],
    inFields: 'always',
    isEnabled: hasPet,
    run: () => tasksDone().then(() => saveProject(currentProject())),
  },
  share: { label: 'command.share', icon: Share2, isEnabled: hasPet, run: () => openDialog('share') },
  repair: repairCommand,
  stage: {
    label: 'command.stage',
    icon: MonitorPlay,
    keys: ['H'],
    isEnabled: hasPet,
    run: () => openDialog('stage'),
  },
  addNotes: {
    label: 'command.addNotes',
    icon: MessageSquarePlus,
    isEnabled: hasPet,
    run: () => openDialog('notes'),
  },
  publish: {
    label: 'command.publish',
    icon: PackageCheck,
    keys: ['$mod+E'],
    inFields: 'always',
    isEnabled: hasPet,
    run: () => openDialog('publish'),
  },
  myPets: { label: 'command.myPets', icon: LibraryBig, run: () => openDialog('myPets') },
  fromIdea: { label: 'kit.start', icon: Lightbulb, run: () => openDialog('idea') },
  draw: { label: 'draw.title', icon: Brush, run: () => openDialog('draw') },
  rename: {
    label: 'pets.rename',
    icon: Pencil,
    isEnabled: hasPet,
    run: () => {
      inspect([]);
      showTab('inspector');
      focusWhenShown(() => document.querySelector('main [name=displayName]'));
    },
  },
  palette: {
    label: 'command.palette',
    icon: Search,
    keys: ['$mod+K'],
    inFields: 'always',
    isEnabled: hasPet,
    run: () => openDialog('palette'),
  },
  behaviour: { label: 'behaviour.title', isEnabled: hasPet, run: () => openDialog('behaviour') },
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
    run: () => useView.setState({ dialog: 'keys' }),
  },
} satisfies Record<string, Command>;

export const APP_COMMANDS: readonly Command[] = Object.values(appCommands);
