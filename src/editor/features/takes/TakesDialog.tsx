import { Check, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { standardCells } from '../../../atlas/actions';
import { picksFor, slotsFor } from '../../../atlas/edits/cells';
import { takeFrame, takesOfRow, type RowTake } from '../../../atlas/edits/shelf';
import { columnOf } from '../../../atlas/grid';
import { frameIdentity } from '../../../atlas/project';
import { rowName } from '../../../atlas/rows';
import { msg, say, t } from '../../../messages';
import { deleteTake, pickTake } from '../../model/verbs/takeActions';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { filesOfTake, nameOfTake } from '../../parts/takeNames';
import { UndoAndDone } from '../../parts/UndoAndDone';
import { useTakeCells } from '../../parts/useTakeCells';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import './takes.css';

/** A row's takes, playing side by side, each above its frames. */
export default function TakesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [project, row] = [useProject(), useView((view) => view.row)];
  const takes = useMemo(() => takesOfRow(project, row), [project, row]);
  return (
    <Dialog
      title={t('takes.title', { row: rowName(project, row) })}
      width="fitted"
      onClose={onClose}
      actions={<UndoAndDone onClose={onClose} />}
    >
      <p className="muted">{t('takes.lead')}</p>
      {/* They start together whenever one comes or goes, so that they play in step. */}
      <ul key={takes.length} className="take-columns">
        {takes.map((each, position) => (
          <TakeColumn key={position} row={row} rowTake={each} position={position} />
        ))}
      </ul>
    </Dialog>
  );
}

function TakeColumn({
  row,
  rowTake,
  position,
}: {
  readonly row: number;
  readonly rowTake: RowTake;
  readonly position: number;
}): ReactNode {
  const project = useProject();
  const { take, isShown } = rowTake;
  const { frames, cells, playing } = useTakeCells(take);
  const name = nameOfTake(project, rowTake, position);
  // Which of its frames each of the row's cells would have.
  const slots = standardCells(row).slice(0, slotsFor(row, frames.length));
  const picks = take.isFitted ? slots.map(columnOf) : picksFor(row, frames.length);
  return (
    <li aria-label={say(name)} aria-current={isShown}>
      <CellCanvas cell={playing} data-backdrop="chosen" />
      <h3>
        {say(name)}{' '}
        <span className="one-line" title={filesOfTake(project, take)}>
          {filesOfTake(project, take)}
        </span>
      </h3>
      <div className="take-frames">
        {slots.map((cell, at) => {
          const [frame, current] = [frames[picks[at]], project.cells[cell]];
          return (
            <button
              key={cell}
              type="button"
              className="tile take-button"
              aria-label={t('takes.useFrame', { number: at + 1, take: name })}
              aria-pressed={!!frame && !!current && frameIdentity(frame) === frameIdentity(current)}
              disabled={!frame}
              onClick={() => frame && editor.commit(msg('takes.takeFrame'), takeFrame(frame, cell))}
            >
              <CellCanvas cell={cells[picks[at]]} data-backdrop="chosen" />
            </button>
          );
        })}
      </div>
      <div className="button-row">
        <Button
          look="small"
          icon={isShown ? Check : undefined}
          isDisabled={isShown}
          onPress={() => editor.perform(() => pickTake(editor, take, row))}
        >
          {t(isShown ? 'takes.inUse' : 'takes.use')}
        </Button>
        <span className="spacer" />
        <IconButton
          icon={Trash2}
          label={t('takes.deleteNamed', { take: name })}
          onPress={() => editor.perform(() => deleteTake(editor, rowTake, row))}
        />
      </div>
    </li>
  );
}
