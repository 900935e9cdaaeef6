import { FolderOpen, Globe, ImagePlus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { GridLayout, ListBox, ListBoxItem, Size, Virtualizer } from 'react-aria-components';
import type { Frame } from '../../atlas/project';
import { baseName } from '../../import/paths';
import { t } from '../../messages';
import { CommandButton } from '../commands/CommandButton';
import { CommandItems } from '../commands/CommandMenu';
import { trayCommands } from '../commands/trayCommands';
import { openPicker } from '../importing/pickers';
import { useFeedback } from '../sheet/gestures/gesture';
import { useProject } from '../state/document';
import { useRenderedFrame } from '../state/rendered';
import { openDialog, useView } from '../state/view';
import { Button } from '../ui/Button';
import { CellCanvas } from '../ui/CellCanvas';
import { Menu, MenuItem } from '../ui/Menu';
import { positionsIn } from '../ui/selection';
import { useDonor } from './donor';
import { DonorRows } from './DonorRows';
import { dragFromTray } from './dragFromTray';
import './tray.css';

const TILES = {
  minItemSize: new Size(62, 86),
  maxItemSize: new Size(76, 100),
  minSpace: new Size(6, 6),
  preserveAspectRatio: true,
};

export function Tray(): ReactNode {
  const { tray } = useProject();
  const isTarget = useFeedback((feedback) => feedback.isOverTray);
  const { donor } = useDonor();
  const trigger = (
    <Button look="small" icon={Plus} aria-label={t('tray.add')}>
      <span className="wide-only">{t('tray.add')}</span>
    </Button>
  );
  return (
    <section className="tray" aria-label={t('tray.title')} data-keys="tray" data-target={isTarget}>
      <div className="panel-bar">
        <h2>{t('tray.title')}</h2>
        {tray.length > 0 && <span className="badge">{tray.length}</span>}
        <span className="spacer" />
        <Menu trigger={trigger}>
          <MenuItem textValue={t('welcome.chooseFiles')} onAction={() => openPicker('files')}>
            <ImagePlus size={15} aria-hidden /> {t('welcome.chooseFiles')}
          </MenuItem>
          <MenuItem textValue={t('welcome.chooseFolder')} onAction={() => openPicker('folder')}>
            <FolderOpen size={15} aria-hidden /> {t('welcome.chooseFolder')}
          </MenuItem>
          <MenuItem textValue={t('import.fromAddress')} onAction={() => openDialog('address')}>
            <Globe size={15} aria-hidden /> {t('import.fromAddress')}
          </MenuItem>
          <CommandItems sections={[[trayCommands.remix]]} />
        </Menu>
      </div>
      {donor && <DonorRows donor={donor} />}
      {tray.length === 0 ? (
        !donor && (
          <p className="tray-empty">
            <ImagePlus size={22} aria-hidden />
            {t('tray.empty')}
          </p>
        )
      ) : (
        <>
          <TrayList frames={tray} />
          <div className="panel-bar tray-tools">
            <CommandButton command={trayCommands.place} />
            <CommandButton command={trayCommands.discard} />
          </div>
        </>
      )}
    </section>
  );
}

function TrayList({ frames }: { readonly frames: readonly Frame[] }): ReactNode {
  const selected = useView((view) => view.trayItems);
  return (
    <Virtualizer layout={GridLayout} layoutOptions={TILES}>
      <ListBox
        className="tray-list"
        aria-label={t('tray.frames')}
        layout="grid"
        selectionMode="multiple"
        selectionBehavior="replace"
        selectedKeys={selected}
        onSelectionChange={(keys) => useView.setState({ trayItems: positionsIn(keys, frames.length) })}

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
      onPointerDownCapture={({ nativeEvent }) => dragFromTray(nativeEvent, position, cell)}
    >
      <CellCanvas cell={cell} data-backdrop="checker" />
      <span title={frame.name}>{baseName(frame.name)}</span>
    </div>
  );
}
