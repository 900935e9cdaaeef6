import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Group, Panel } from 'react-resizable-panels';
import { t } from '../../messages';
import { foldCommands } from '../canvas/viewCommands';
import { Checks } from '../features/checks/Checks';
import { NoteList } from '../features/notes/NoteList';
import { Preview } from '../features/preview/Preview';
import { Timeline } from '../features/timeline/Timeline';
import { Tray, useHasTray } from '../features/tray/Tray';
import { useProjectPart } from '../model/document';
import { useDraft } from '../model/drafts';
import { useFindings } from '../model/rendered';
import { useIsFolded, type PanelName } from '../model/screen';
import { showTab, useView, type SideTab } from '../model/view';
import { CommandButton } from '../parts/CommandButton';
import { Soon } from '../ui/Soon';
import { appCommands } from './appCommands';
import { Dock } from './Dock';
import { Inspector } from './inspector/Inspector';
import { Sheet } from './Sheet';

/** The sheet, with the tray to its left, the timeline under it, and the preview and inspector to its right. */
export function DeskLayout(): ReactNode {
  const hasTray = useHasTray();
  const [isTrayFolded, isSideFolded] = [useIsFolded('tray'), useIsFolded('side')];
  return (
    <Group>
      {hasTray && <Dock name="tray">{isTrayFolded ? <Rail name="tray" /> : <Tray />}</Dock>}
      <Panel id="middle" minSize="42%">
        <Group orientation="vertical">
          <Panel id="sheet" minSize={160}>
            <Soon>
              <Sheet />
            </Soon>
          </Panel>
          <Dock name="timeline">
            <Soon>
              <Timeline />
            </Soon>
          </Dock>
        </Group>
      </Panel>
      <Dock name="side">
        {isSideFolded ? (
          <Rail name="side" />
        ) : (
          <div className="side">
            <Preview>
              <CommandButton command={foldCommands.side} />
            </Preview>
            <Soon>
              <SideTabs />
            </Soon>
          </div>
        )}
      </Dock>
    </Group>
  );
}

/** All that is left of a folded panel. */
function Rail({ name }: { readonly name: PanelName }): ReactNode {
  return (
    <div className="rail">
      <CommandButton command={foldCommands[name]} />
    </div>
  );
}

function SideTabs(): ReactNode {
  const reviewNotes = useProjectPart((project) => project.reviewNotes);
  const tab = useView((view) => (view.tab === 'notes' && !reviewNotes ? 'inspector' : view.tab));
  const openCount = reviewNotes?.filter(({ isDone }) => !isDone).length ?? 0;
  const findings = useFindings();
  const [manifestDraft] = useDraft('manifest');
  return (
    <Tabs className="tabs" selectedKey={tab} onSelectionChange={(key) => showTab(key as SideTab)}>
      <div className="side-tabs">
        <TabList aria-label={t('side.label')}>
          <Tab id="inspector">
            {t('side.inspector')}
            {manifestDraft !== null && (
              <span className="badge" data-tone="warning" role="img" aria-label={t('details.hasDraft')}>
                •
              </span>
            )}
          </Tab>
          <Tab id="checks">
            {t('side.checks')}
            {findings.length > 0 && (
              <span className="badge" data-tone={findings[0].severity}>
                {findings.length}
              </span>
            )}
          </Tab>
          {reviewNotes && (
            <Tab id="notes">
              {t('notes.title')}
              {openCount > 0 && (
                <span className="badge" data-tone="accent">
                  {openCount}
                </span>
              )}
            </Tab>
          )}
        </TabList>
        <CommandButton command={appCommands.stage} isWorded={!reviewNotes} />
      </div>
      <TabPanel id="inspector">
        <Inspector />
      </TabPanel>
      <TabPanel id="checks">
        <Checks />
      </TabPanel>
      <TabPanel id="notes">
        <NoteList />
      </TabPanel>
    </Tabs>
  );
}
