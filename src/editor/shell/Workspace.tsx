import type { ReactNode } from 'react';
import { addEnglish, say } from '../../messages';
import { lint } from '../../messages/en/lint';
import { publishing } from '../../messages/en/publishing';
import { puppet } from '../../messages/en/puppet';
import { stage } from '../../messages/en/stage';
import { styling } from '../../messages/en/styling';
import { synonyms } from '../../messages/en/synonyms';
import { foldCommands, NEIGHBOUR_COMMANDS, viewCommands } from '../canvas/viewCommands';
import type { Asking } from '../model/questions';
import { editor } from '../page/editor';
import { useIsPhone } from '../page/hooks';
import { ContextMenu } from '../parts/CommandMenu';
import { addFeature } from '../parts/Slot';
import { useShortcuts } from '../parts/useShortcuts';
import { Confirm } from '../ui/Dialog';
import { CommandPalette } from './CommandPalette';
import { DeskLayout } from './DeskLayout';
import { KeySheet } from './KeySheet';
import { MENUS } from './menus';
import { PhoneLayout } from './PhoneLayout';
import './features';
import { outfits } from '../../messages/en/outfits';

addEnglish({ ...lint, ...publishing, ...puppet, ...stage, ...styling, ...outfits, ...synonyms });

addFeature({
  commands: { view: [...NEIGHBOUR_COMMANDS, ...Object.values(viewCommands), ...Object.values(foldCommands)] },
  dialogs: { keys: KeySheet, palette: CommandPalette },
  questions: { confirm: ConfirmQuestion },
});

export default function Workspace(): ReactNode {
  const isPhone = useIsPhone();
  useShortcuts(editor.commands);
  return (
    <main className="workspace">
      {isPhone ? <PhoneLayout /> : <DeskLayout />}
      <ContextMenu menus={MENUS} />
    </main>
  );
}

function ConfirmQuestion({ given, answer }: Asking<'confirm'>): ReactNode {
  return (
    <Confirm
      title={say(given.title)}
      body={say(given.body)}
      action={say(given.action)}
      onConfirm={() => answer(true)}
      onCancel={() => answer(null)}
    />
  );
}
