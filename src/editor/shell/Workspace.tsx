import { lazy, Suspense, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { isError } from '../../lint/lint';
import { t } from '../../messages';
import { Checks } from '../checks/Checks';
import { ContextMenu } from '../commands/CommandMenu';
import { CommandPalette } from '../commands/CommandPalette';
import { KeySheet } from '../commands/KeySheet';
import { useShortcuts } from '../commands/useShortcuts';
import { CONTEXT_MENUS, WORKSPACE_COMMANDS } from '../commands/workspaceCommands';
import { DetailsForm } from '../details/DetailsForm';
import { ErrorsDialog } from '../download/ErrorsDialog';
import { Preview } from '../preview/Preview';
import { SendRowDialog } from '../sheet/SendRowDialog';
import { Sheet } from '../sheet/Sheet';
import { useRendered } from '../state/rendered';
import { closeDialog, useView, type SideTab } from '../state/view';
import { Timeline } from '../timeline/Timeline';
import { Tray } from '../tray/Tray';

const CutsDialog = lazy(() => import('../cuts/CutsDialog'));
const LookDial = lazy(() => import('../looks/LookDial'));
const ShareDialog = lazy(() => import('../sharing/ShareDialog'));

export default function Workspace(): ReactNode {
  const dialog = useView((view) => view.dialog);
  useShortcuts(WORKSPACE_COMMANDS);
  return (
    <main className="workspace">
      <Tray />
      <Sheet />
      <Timeline />
      <div className="side">
        <Preview />
        <SideTabs />
      </div>
      <ContextMenu menus={CONTEXT_MENUS} />
      {dialog === 'palette' && <CommandPalette onClose={closeDialog} />}
      {dialog === 'sendRow' && <SendRowDialog onClose={closeDialog} />}
      {dialog === 'keys' && <KeySheet onClose={closeDialog} />}
      {dialog === 'errors' && <ErrorsDialog onClose={closeDialog} />}
      <Suspense>
        {dialog === 'share' && <ShareDialog onClose={closeDialog} />}
        {dialog === 'looks' && <LookDial onClose={closeDialog} />}
        {dialog === 'cuts' && <CutsDialog onClose={closeDialog} />}
      </Suspense>
    </main>
  );
}

function SideTabs(): ReactNode {
  const tab = useView((view) => view.tab);
  const findings = useRendered((rendered) => rendered.findings);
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
            <span className="badge" data-tone={findings.some(isError) ? 'error' : 'warning'}>
              {findings.length}
            </span>
          )}
        </Tab>
        <Tab id="details">{t('side.details')}</Tab>
      </TabList>
      <TabPanel id="checks">
        <Checks />
      </TabPanel>
      <TabPanel id="details">
        <DetailsForm />
      </TabPanel>
    </Tabs>
  );
}
