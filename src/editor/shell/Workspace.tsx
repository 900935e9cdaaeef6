import { lazy, Suspense, useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { t } from '../../messages';
import { Checks } from '../checks/Checks';
import { ContextMenu } from '../commands/CommandMenu';
import { CommandPalette } from '../commands/CommandPalette';
import { KeySheet } from '../commands/KeySheet';
import { useShortcuts } from '../commands/useShortcuts';
import { CONTEXT_MENUS, WORKSPACE_COMMANDS } from '../commands/workspaceCommands';
import { DetailsForm } from '../details/DetailsForm';
import { ErrorsDialog } from '../download/ErrorsDialog';
import { useEncodingAhead } from '../download/useEncodingAhead';
import { Preview } from '../preview/Preview';
import { SendRowDialog } from '../sheet/SendRowDialog';
import { Sheet } from '../sheet/Sheet';
import { useDraft } from '../state/drafts';
import { useFindings } from '../state/rendered';
import { closeDialog, useView, type DialogName, type SideTab } from '../state/view';
import { Timeline } from '../timeline/Timeline';
import { Tray } from '../tray/Tray';

const Behaviour = lazy(() => import('../behaviour/Behaviour'));

/** The larger ones are fetched when they are first opened. */
const DIALOGS: Partial<Record<DialogName, ComponentType<{ onClose: () => void }>>> = {
  keys: KeySheet,
  errors: ErrorsDialog,
  palette: CommandPalette,
  sendRow: SendRowDialog,
  cuts: lazy(() => import('../cuts/CutsDialog')),
  loop: lazy(() => import('../motion/LoopDialog')),
  animate: lazy(() => import('../motion/AnimateDialog')),
  looks: lazy(() => import('../looks/LookDial')),
  share: lazy(() => import('../sharing/ShareDialog')),
  stage: lazy(() => import('../stage/StageDialog')),
  repair: lazy(() => import('../checks/RepairDialog')),
  targets: lazy(() => import('../targets/TargetsDialog')),
};

export default function Workspace(): ReactNode {
  const dialog = useView((view) => view.dialog);

  // The pet plays first, and the rest is then built in slices.
  const isSettled = useDeferredValue(true, false);
  useShortcuts(WORKSPACE_COMMANDS);
  useEncodingAhead();
  return (
    <main className="workspace">
      {isSettled && (
        <>
          <Tray />
          <Sheet />
          <Timeline />
        </>
      )}
      <div className="side">
        <Preview />
        {isSettled && <SideTabs />}
      </div>
      <ContextMenu menus={CONTEXT_MENUS} />
      <Suspense>
        {Object.entries(DIALOGS).map(
          ([name, Shown]) => name === dialog && <Shown key={name} onClose={closeDialog} />,
        )}
      </Suspense>
    </main>
  );
}

function SideTabs(): ReactNode {
  const tab = useView((view) => view.tab);
  const findings = useFindings();
  const [manifestDraft] = useDraft('manifest');
  return (
    <Tabs
      className="tabs"
      selectedKey={tab}
      onSelectionChange={(key) => useView.setState({ tab: key as SideTab })}
    >
      <TabList aria-label={t('side.label')}>
        <Tab id="checks">
          {t('side.checks')}
          {findings.length > 0 && (
            <span className="badge" data-tone={findings[0].severity}>
              {findings.length}
            </span>
          )}
        </Tab>
        <Tab id="details">
          {t('side.details')}
          {manifestDraft !== null && (
            <span className="badge" data-tone="warning" role="img" aria-label={t('details.hasDraft')}>
              •
            </span>
          )}
        </Tab>
        <Tab id="behaviour">{t('side.behaviour')}</Tab>
      </TabList>
      <TabPanel id="checks">
        <Checks />
      </TabPanel>
      <TabPanel id="details">
        <DetailsForm />
      </TabPanel>
      <TabPanel id="behaviour">
        <Suspense>
          <Behaviour />
        </Suspense>
      </TabPanel>
    </Tabs>
  );
}
