import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { addEnglish } from '../../messages';
import { publishing } from '../../messages/en/publishing';
import { puppet } from '../../messages/en/puppet';
import { stage } from '../../messages/en/stage';
import { styling } from '../../messages/en/styling';
import { synonyms } from '../../messages/en/synonyms';
import { ErrorsDialog } from '../features/download/ErrorsDialog';
import { useEncodingAhead } from '../features/download/useEncodingAhead';
import { SendRowDialog } from '../features/rows/SendRowDialog';
import { useTracking } from '../features/wearing/useTracking';
import { useIsPhone } from '../model/screen';
import { closeDialog, useView, type DialogName } from '../model/view';
import { ContextMenu } from '../parts/CommandMenu';
import { useShortcuts } from '../parts/useShortcuts';
import { CommandPalette } from './CommandPalette';
import { DeskLayout } from './DeskLayout';
import { KeySheet } from './KeySheet';
import { PhoneLayout } from './PhoneLayout';
import { CONTEXT_MENUS, WORKSPACE_COMMANDS } from './workspaceCommands';

addEnglish({ ...publishing, ...puppet, ...stage, ...styling, ...synonyms });

const ShareDialog = lazy(() => import('../features/sharing/ShareDialog'));
const StageDialog = lazy(() => import('../features/stage/StageDialog'));

/** The larger ones are fetched when they are first opened. */
const DIALOGS: Partial<Record<DialogName, ComponentType<{ onClose: () => void }>>> = {
  keys: KeySheet,
  errors: ErrorsDialog,
  palette: CommandPalette,
  sendRow: SendRowDialog,
  cuts: lazy(() => import('../features/cuts/CutsDialog')),
  loop: lazy(() => import('../features/loops/LoopDialog')),
  animate: lazy(() => import('../features/puppet/AnimateDialog')),
  rig: lazy(() => import('../features/puppet/RigDialog')),
  looks: lazy(() => import('../features/looks/LookDial')),
  share: ShareDialog,
  shareAgain: ShareDialog,
  stage: StageDialog,
  behaviour: StageDialog,
  takes: lazy(() => import('../features/takes/TakesDialog')),
  repair: lazy(() => import('../features/checks/RepairDialog')),
  publish: lazy(() => import('../features/publishing/PublishDialog')),
  notes: lazy(() => import('../features/notes/NotesDialog')),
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
