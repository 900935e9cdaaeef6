import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { addEnglish } from '../../messages';
import { publishing } from '../../messages/en/publishing';
import { synonyms } from '../../messages/en/synonyms';
import { puppet } from '../../messages/en/puppet';
import { stage } from '../../messages/en/stage';
import { styling } from '../../messages/en/styling';
import { ContextMenu } from '../commands/CommandMenu';
import { CommandPalette } from '../commands/CommandPalette';
import { KeySheet } from '../commands/KeySheet';
import { useShortcuts } from '../commands/useShortcuts';
import { CONTEXT_MENUS, WORKSPACE_COMMANDS } from '../commands/workspaceCommands';
import { ErrorsDialog } from '../download/ErrorsDialog';
import { useEncodingAhead } from '../download/useEncodingAhead';
import { SendRowDialog } from '../sheet/SendRowDialog';
import { useIsPhone } from '../state/screen';
import { closeDialog, useView, type DialogName } from '../state/view';
import { useTracking } from '../wearing/useTracking';
import { DeskLayout } from './DeskLayout';
import { PhoneLayout } from './PhoneLayout';

addEnglish({ ...publishing, ...puppet, ...stage, ...styling, ...synonyms });

const ShareDialog = lazy(() => import('../sharing/ShareDialog'));
const StageDialog = lazy(() => import('../stage/StageDialog'));

/** The larger ones are fetched when they are first opened. */
const DIALOGS: Partial<Record<DialogName, ComponentType<{ onClose: () => void }>>> = {
  keys: KeySheet,
  errors: ErrorsDialog,
  palette: CommandPalette,
  sendRow: SendRowDialog,
  cuts: lazy(() => import('../cuts/CutsDialog')),
  loop: lazy(() => import('../motion/LoopDialog')),
  animate: lazy(() => import('../puppet/AnimateDialog')),
  rig: lazy(() => import('../puppet/RigDialog')),
  looks: lazy(() => import('../looks/LookDial')),
  share: ShareDialog,
  shareAgain: ShareDialog,
  stage: StageDialog,
  behaviour: StageDialog,
  takes: lazy(() => import('../takes/TakesDialog')),
  repair: lazy(() => import('../checks/RepairDialog')),
  publish: lazy(() => import('../publishing/PublishDialog')),
  notes: lazy(() => import('../notes/NotesDialog')),
};

export default function Workspace(): ReactNode {
  const dialog = useView((view) => view.dialog);

  const isPhone = useIsPhone();
  useShortcuts(WORKSPACE_COMMANDS);
  useEncodingAhead();
  useTracking();
  return (
    <main className="workspace">
      {isPhone ? <PhoneLayout /> : <DeskLayout />}
      <ContextMenu menus={CONTEXT_MENUS} />
      <Suspense>
        {Object.entries(DIALOGS).map(
          ([name, Shown]) => name === dialog && <Shown key={name} onClose={closeDialog} />,
        )}
      </Suspense>
    </main>
  );
}
