import type { ReactNode } from 'react';
import { GridLayout, ListBox, ListBoxItem, Size, Virtualizer } from 'react-aria-components';
import { keyOfTake, unplacedTakes } from '../../../atlas/edits/shelf';
import type { Frame } from '../../../atlas/project';
import { baseName } from '../../../helpers/paths';
import { t } from '../../../messages';
import { foldCommands } from '../../canvas/viewCommands';
import { editor } from '../../page/editor';
import { useFeedback, useIsFolded, useProject, useRenderedFrame, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { CommandButton, CommandGrid } from '../../parts/CommandButton';
import { Dock, Rail } from '../../parts/Dock';
import { usePositionSelection } from '../../ui/selection';
import { useDonor } from './donor';
import { DonorRows } from './DonorRows';
import { dragFromTray } from './dragFromTray';
import { TakeCard } from './TakeCard';
import { trayCommands } from './trayCommands';
import './tray.css';

const TILES = {
  minItemSize: new Size(62, 86),
  maxItemSize: new Size(76, 100),
  minSpace: new Size(6, 6),
  preserveAspectRatio: true,
};

/** It is closed while it has nothing to show, and gives All actions its room. */
export function TrayDock(): ReactNode {
  const [project, isFolded] = [useProject(), useIsFolded('tray')];
  const isWanted =
    useDonor(({ donor }) => !!donor) || project.tray.length + unplacedTakes(project).length > 0;
  const showsAll = useView((view) => view.showsAllActions);
  return isWanted && !showsAll && <Dock name="tray">{isFolded ? <Rail name="tray" /> : <Tray />}</Dock>;
}

/** Takes that have no row, and single frames that have no cell. */
function Tray(): ReactNode {
  const project = useProject();
  const [{ tray }, takes] = [project, unplacedTakes(project)];
  const isTarget = useFeedback((feedback) => feedback.isOverTray);
  const { donor } = useDonor();
  return (
    <section className="tray" aria-label={t('tray.title')} data-target={isTarget}>
      <div className="panel-bar">
        <h2>{t('tray.title')}</h2>
        <span className="spacer" />
        <CommandButton command={foldCommands.tray} />
      </div>
      {donor && <DonorRows donor={donor} />}
      {takes.length > 0 && (
        <ul className="tray-takes" aria-label={t('tray.takes')}>
          {takes.map((take) => (
            <TakeCard key={keyOfTake(take)} take={take} />
          ))}
        </ul>
      )}
      {tray.length > 0 && (
        <div className="tray-frames" data-keys="tray" data-menu="tray">
          <TrayList frames={tray} />
          <CommandGrid label={t('keys.tray')} commands={[trayCommands.place, trayCommands.discard]} />
        </div>
      )}
    </section>
  );
}

function TrayList({ frames }: { readonly frames: readonly Frame[] }): ReactNode {
  const selection = usePositionSelection(
    useView((view) => view.trayItems),
    frames.length,
    (trayItems) => editor.view.set({ trayItems }),
  );
  return (
    <Virtualizer layout={GridLayout} layoutOptions={TILES}>
      <ListBox
        className="tray-list"
        aria-label={t('tray.frames')}
        layout="grid"
        selectionMode="multiple"
        selectionBehavior="replace"
        {...selection}

        items={frames.map((frame, id) => ({ id, frame }))}
      >
        {({ id, frame }) => (
          <ListBoxItem className="tile-slot" textValue={frame.name}>
            <TrayTile frame={frame} position={id} />
          </ListBoxItem>
        )}
      </ListBox>
    </Virtualizer>
  );
}

function TrayTile({ frame, position }: { readonly frame: Frame; readonly position: number }): ReactNode {
  const cell = useRenderedFrame(frame);
  return (
    <div
      className="tile"
      onPointerDownCapture={({ nativeEvent }) => dragFromTray(editor, nativeEvent, position, cell)}
    >
      <CellCanvas cell={cell} data-backdrop="chosen" />
      <span title={frame.name}>{baseName(frame.name)}</span>
    </div>
  );
}
