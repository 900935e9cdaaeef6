import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { addStep, addStepFromTray, spareCellOf } from '../../../atlas/edits/order';
import { cellsInRow, columnOf } from '../../../atlas/grid';
import type { Edit, Frame } from '../../../atlas/project';
import { cellName } from '../../../atlas/rows';
import { msg, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useRendered, useRenderedFrame } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';

const MOST_FROM_TRAY = 8;

/** Offers the row's frames, and those of its take that wait in the tray, while a cell is free for one. */
export function AddStep({ row }: { readonly row: number }): ReactNode {
  const project = useProject();
  const cells = useRendered((rendered) => rendered.cells);
  const drawn = cellsInRow(row).filter((cell) => cells[cell]);
  const waiting = [...project.tray.entries()]
    .filter(([, { take }]) => drawn.some((cell) => project.cells[cell]?.take === take))
    .slice(-MOST_FROM_TRAY);
  const add = (edit: Edit): void => editor.commit(msg('timeline.add'), edit);
  const trigger = (
    <Button look="add-step" icon={Plus} aria-label={t('timeline.add')} isDisabled={drawn.length === 0} />
  );
  return (
    <Menu trigger={trigger} className="menu step-menu">
      {drawn.map((cell) => (
        <MenuItem
          key={cell}
          className="tile"
          aria-label={say(cellName(project, cell))}
          onAction={() => add(addStep(row, cell))}
        >
          <CellCanvas cell={cells[cell]} data-backdrop="chosen" />
          <span>{columnOf(cell) + 1}</span>
        </MenuItem>
      ))}
      {spareCellOf(project, row) !== undefined &&
        waiting.map(([position, frame]) => (
          <MenuItem
            key={`tray ${position}`}
            className="tile"
            textValue={t('tray.title')}
            onAction={() => add(addStepFromTray(row, position))}
          >
            <TrayFace frame={frame} />
            <span>{t('tray.title')}</span>
          </MenuItem>
        ))}
    </Menu>
  );
}

function TrayFace({ frame }: { readonly frame: Frame }): ReactNode {
  return <CellCanvas cell={useRenderedFrame(frame)} data-backdrop="chosen" />;
}
