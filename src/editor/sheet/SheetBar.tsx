import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { moveFrames, rotateFrames, scaleFrames, setBaseline } from '../../atlas/edits/placement';
import { CELL } from '../../atlas/grid';
import { msg, t } from '../../messages';
import { bottomOf, centreXOf } from '../../pixels/geometry';
import { CommandButton } from '../commands/CommandButton';
import { CommandItems } from '../commands/CommandMenu';
import { frameCommands } from '../commands/frameCommands';
import { viewCommands } from '../commands/viewCommands';
import { CONTEXT_MENUS } from '../commands/workspaceCommands';
import { commit, useProject } from '../state/document';
import { useRendered } from '../state/rendered';
import { useView } from '../state/view';
import { Button } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { NumberField } from '../ui/NumberField';
import { useCamera } from './camera';

export function SheetBar(): ReactNode {
  const zoom = useCamera((camera) => camera.zoom);
  const { baselineY } = useProject();
  return (
    <div className="panel-bar sheet-bar">
      <PlacementFields />
      <span className="divider" />
      <Toolbar aria-label={t('sheet.frameTools')}>
        <CommandButton command={frameCommands.flip} />
        <CommandButton command={frameCommands.toBaseline} />

        <CommandButton command={frameCommands.steady} tip={t('command.steadyHint')} />
        <CommandButton command={frameCommands.cuts} />
        <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={t('command.more')} />}>
          <CommandItems sections={[[frameCommands.toCentre], ...CONTEXT_MENUS.sheet]} />
        </Menu>
      </Toolbar>
      <span className="spacer" />
      <NumberField
        label={t('sheet.baseline')}
        hint={t('sheet.baselineHint')}
        value={baselineY}
        onChange={(y) => commit(msg('edit.baseline'), setBaseline(y))}
      />
      <span className="divider" />
      <Toolbar aria-label={t('sheet.viewTools')}>
        <CommandButton command={viewCommands.onionSkin} />
        <CommandButton command={viewCommands.zoomOut} />
        <span className="zoom-level">{Math.round(zoom * 100)}%</span>
        <CommandButton command={viewCommands.zoomIn} />
        <CommandButton command={viewCommands.fit} />
      </Toolbar>
    </div>
  );
}

/** Measured from the guides on the first selected frame. A change shifts the others by as much. */
function PlacementFields(): ReactNode {
  const project = useProject();
  const cells = useView((view) => view.cells).filter((cell) => project.cells[cell]);
  const box = useRendered((rendered) => rendered.cells[cells[0]]?.box) ?? undefined;
  const x = box && Math.trunc(centreXOf(box) - CELL.width / 2) + 0;
  const y = box && project.baselineY - bottomOf(box);
  const { scale, rotation = scale && 0 } = project.cells[cells[0]]?.placement ?? {};
  return (
    <>
      <NumberField
        label={t('sheet.x')}
        hint={t('sheet.xHint')}
        value={x}
        onChange={(next) => commit(msg('edit.move'), moveFrames(cells, next - (x ?? 0), 0))}
      />
      <NumberField
        label={t('sheet.y')}
        hint={t('sheet.yHint')}
        value={y}
        onChange={(next) => commit(msg('edit.move'), moveFrames(cells, 0, (y ?? 0) - next))}
      />
      <NumberField
        label={t('sheet.scale')}
        unit="%"
        decimals={1}
        value={scale && scale * 100}
        onChange={(next) =>
          next > 0 && commit(msg('edit.scale'), scaleFrames(cells, next / 100 / (scale ?? 1)))
        }
      />
      <NumberField
        label={t('sheet.rotation')}
        unit="°"
        value={rotation}
        onChange={(next) => commit(msg('edit.rotate'), rotateFrames(cells, next - (rotation ?? 0)))}
      />
    </>
  );
}
