import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Group, Panel } from 'react-resizable-panels';
import { t } from '../../messages';
import { foldCommands } from '../canvas/viewCommands';
import type { SideTab } from '../model/view';
import { editor } from '../page/editor';
import { useDraft, useIsFolded, useProjectPart, useView } from '../page/hooks';
import { CommandButton } from '../parts/CommandButton';
import { Dock, Rail } from '../parts/Dock';
import { Slot } from '../parts/Slot';
import { Soon } from '../ui/Soon';
import { Inspector } from './inspector/Inspector';
import { Sheet } from './Sheet';

/** The sheet, with the tools and the tray to its left, the timeline under it, and the preview and inspector to its right. */
export function DeskLayout(): ReactNode {
  const isSideFolded = useIsFolded('side');
  return (
    <div className="desk">
      <Slot name="toolRail" />
      <Group>
        <Slot name="left" />
        <Panel id="middle" minSize="42%">
          <Group orientation="vertical">
            <Panel id="sheet" minSize={160}>
              <Soon>
                <Sheet />
              </Soon>
            </Panel>
            <Slot name="bottom" />
          </Group>
        </Panel>
        <Dock name="side">
          {isSideFolded ? (
            <Rail name="side" />
          ) : (
            <div className="side">
              <Slot name="preview">
                <CommandButton command={foldCommands.side} />
              </Slot>
              <Soon>
                <SideTabs />
              </Soon>
            </div>
          )}
        </Dock>
      </Group>
    </div>
  );
}

function SideTabs(): ReactNode {
  const reviewNotes = useProjectPart((project) => project.reviewNotes);
  const tab = useView((view) => (view.tab === 'notes' && !reviewNotes ? 'inspector' : view.tab));
  const [manifestDraft] = useDraft('manifest');
  return (
    <Tabs className="tabs" selectedKey={tab} onSelectionChange={(key) => editor.view.showTab(key as SideTab)}>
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
          <Slot name="sideTabs" />
        </TabList>
        <CommandButton command="command.stage" isWorded={!reviewNotes} />
      </div>
      <TabPanel id="inspector">
        <Inspector />
      </TabPanel>
      <Slot name="sidePanels" />
    </Tabs>
  );
}
