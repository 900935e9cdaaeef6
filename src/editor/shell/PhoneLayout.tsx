import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { playedRowName, playedRows } from '../../atlas/rows';
import { say, t } from '../../messages';
import { editor } from '../page/editor';
import { usePetRows, useProject, useRendered, useView } from '../page/hooks';
import { openPicker } from '../page/pickers';
import { CellCanvas } from '../parts/CellCanvas';
import { commandsOf } from '../parts/CommandButton';
import { DetailsForm } from '../parts/DetailsForm';
import { Slot } from '../parts/Slot';
import { useLoopingCell } from '../parts/usePlayback';
import { Button } from '../ui/Button';
import './phone.css';
import { ReportLine } from './ReportLine';

/** A phone has no room for the sheet. It opens, plays, repairs, shares and downloads. */
export function PhoneLayout(): ReactNode {
  const shownRow = useView((view) => view.row);
  // Its slots show only what the pet has.
  const project = useProject();
  return (
    <div className="phone">
      <Slot name="preview" />
      <div className="phone-rest">
        <ReportLine />
        <div className="phone-actions" role="group" aria-label={t('sheet.rows')}>
          {playedRows(project).map((row) => (
            <ActionButton key={row} row={row} isShown={row === shownRow} />
          ))}
        </div>
        <Slot name="phoneTop" />
        <Slot name="phone" row={shownRow} />
        <DetailsForm />
        <p className="field-hint">{t('phone.larger')}</p>
      </div>
      <div className="phone-bar">
        <Button icon={Upload} onPress={() => openPicker('files')}>
          {t('phone.open')}
        </Button>
        {commandsOf(['command.repair', 'command.share']).map((command) => (
          <Button key={command.label} icon={command.icon} onPress={() => editor.dispatch(command)}>
            {t(command.label)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function ActionButton({ row, isShown }: { readonly row: number; readonly isShown: boolean }): ReactNode {
  const cell = useLoopingCell(row);
  return (
    <button
      type="button"
      className="tile take-button"
      aria-pressed={isShown}
      onClick={() => editor.view.inspectRow(row)}
    >
      <CellCanvas cell={useRendered(({ cells }) => cells[cell])} data-backdrop="chosen" />
      <span>
        <Slot name="rowMark" row={row} />
        {say(playedRowName(usePetRows(), row))}
      </span>
    </button>
  );
}
