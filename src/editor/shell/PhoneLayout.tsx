import { Upload } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { ACTIONS, rowName } from '../../atlas/actions';
import { say, t } from '../../messages';
import { Checks } from '../features/checks/Checks';
import { JobMark } from '../features/kit/JobMark';
import { NoteList } from '../features/notes/NoteList';
import { Preview } from '../features/preview/Preview';
import { dispatch } from '../model/dispatch';
import { useProject, useTracks } from '../model/document';
import { openPicker } from '../model/pickers';
import { useRendered } from '../model/rendered';
import { inspectRow, useView } from '../model/view';
import { CellCanvas } from '../parts/CellCanvas';
import { DetailsForm } from '../parts/DetailsForm';
import { useLoopingCell } from '../parts/usePlayback';
import { Button } from '../ui/Button';
import { appCommands } from './appCommands';
import { KeepReminder } from './KeepReminder';
import { ReportLine } from './ReportLine';
import './phone.css';
const RowJob = lazy(() => import('../features/kit/RowJob'));

/** A phone has no room for the sheet. It opens, plays, repairs, shares and downloads. */
export function PhoneLayout(): ReactNode {
  const shownRow = useView((view) => view.row);
  const { kit, reviewNotes } = useProject();
  return (
    <div className="phone">
      <Preview />
      <div className="phone-rest">
        <ReportLine />
        <div className="phone-actions" role="group" aria-label={t('sheet.rows')}>
          {ACTIONS.map((action, row) => (
            <ActionButton key={action} row={row} isShown={row === shownRow} />
          ))}
        </div>
        {reviewNotes && (
          <section>
            <h2 className="section-title">{t('notes.title')}</h2>
            <NoteList />
          </section>
        )}
        {kit && (
          <Suspense>
            <RowJob key={shownRow} row={shownRow} />
          </Suspense>
        )}
        <section aria-label={t('side.checks')}>
          <h2 className="section-title">{t('side.checks')}</h2>
          <Checks />
        </section>
        <DetailsForm />
        <KeepReminder isInline />
        <p className="field-hint">{t('phone.larger')}</p>
      </div>
      <div className="phone-bar">
        <Button icon={Upload} onPress={() => openPicker('files')}>
          {t('phone.open')}
        </Button>
        {[appCommands.repair, appCommands.share].map((command) => (
          <Button key={command.label} icon={command.icon} onPress={() => dispatch(command)}>
            {t(command.label)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function ActionButton({ row, isShown }: { readonly row: number; readonly isShown: boolean }): ReactNode {
  const cell = useLoopingCell(row, useTracks());
  return (
    <button type="button" className="tile take-button" aria-pressed={isShown} onClick={() => inspectRow(row)}>
      <CellCanvas cell={useRendered(({ cells }) => cells[cell])} data-backdrop="chosen" />
      <span>
        <JobMark row={row} />
        {say(rowName(row))}
      </span>
    </button>
  );
}
