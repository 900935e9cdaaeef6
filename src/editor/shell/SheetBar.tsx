import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Tab, TabList, Toolbar } from 'react-aria-components';
import { cellName } from '../../atlas/rows';
import { say, t } from '../../messages';
import { viewCommands, VIEWS } from '../canvas/viewCommands';
import { useCamera, usePetRows, useScreen, useView } from '../page/hooks';
import { CommandButton } from '../parts/CommandButton';
import { CommandItems } from '../parts/CommandMenu';
import { Slot } from '../parts/Slot';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { appCommands } from './appCommands';
import { ReportLine } from './ReportLine';

/** One panel serves every tab, so that opening a frame keeps the canvas and its focus. */
export const VIEW_PANEL = 'view-panel';

/** Above the sheet: its views, a way to add art, the line that says what has happened, and the view. */
export function SheetBar(): ReactNode {
  const { zoom, openedCell, isFitted } = useCamera();
  const isWhole = useScreen(({ fit }) => fit === 'whole') && isFitted;
  const showsAll = useView((view) => view.showsAllActions);
  const { importFiles, importFolder, importAddress } = appCommands;
  return (
    <div className="panel-bar sheet-bar">
      <TabList aria-label={t('view.label')}>
        {VIEWS.map((name) => (
          <Tab
            key={name}
            id={name}
            render={(tab) => <div {...(tab as ComponentProps<'div'>)} aria-controls={VIEW_PANEL} />}
          >
            {t(`view.${name}`)}
          </Tab>
        ))}
      </TabList>
      <Menu
        trigger={
          <Button look="quiet small" icon={Plus}>
            {t('tray.add')}
          </Button>
        }
      >
        <CommandItems
          sections={[
            [importFiles, importFolder, importAddress],
            ['extra.fromFile', 'extra.add', 'extra.makeSleep'],
            ['linked.file', 'linked.folder'],
            ['remix.open'],
          ]}
        />
      </Menu>
      <Slot name="sheetBar" />
      <ReportLine />
      {!showsAll && (
        <Toolbar aria-label={t('sheet.viewTools')} data-keys="sheet">
          {openedCell === null ? (
            <CommandButton command={isWhole ? viewCommands.fitWidth : viewCommands.fit} />
          ) : (
            <OpenedCell cell={openedCell} />
          )}
          <CommandButton command={viewCommands.zoomOut} />
          <span className="zoom-level">{Math.round(zoom * 100)}%</span>
          <CommandButton command={viewCommands.zoomIn} />
        </Toolbar>
      )}
    </div>
  );
}

function OpenedCell({ cell }: { readonly cell: number }): ReactNode {
  return (
    <>
      <CommandButton command="command.previousCell" />
      <strong className="one-line">{say(cellName(usePetRows(), cell))}</strong>
      <CommandButton command="command.nextCell" />
      <CommandButton command={viewCommands.onionSkin} />
    </>
  );
}
