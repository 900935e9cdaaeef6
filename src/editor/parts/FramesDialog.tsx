import type { ReactNode } from 'react';
import { cellName } from '../../atlas/rows';
import { say, t } from '../../messages';
import { usePetRows, useRendered, useTask } from '../page/hooks';
import { Dialog } from '../ui/Dialog';
import { CellCanvas } from './CellCanvas';
import { CellPad, type PadHandlers } from './CellPad';
import { UndoAndDone } from './UndoAndDone';

interface Props {
  readonly title: string;
  readonly lead: string;
  readonly cells: readonly number[];
  /** The one that is worked on. */
  readonly cell: number;
  readonly onPick: (cell: number) => void;
  readonly pad: PadHandlers;
  readonly onClose: () => void;
  /** The controls under the frame. */
  readonly children: ReactNode;
}

/** One frame to work on, beside all the others as that leaves them. */
export function FramesDialog({ title, lead, cells, cell, onPick, pad, onClose, children }: Props): ReactNode {
  const [pet, rendered, isBusy] = [
    usePetRows(),
    useRendered((state) => state.cells),
    useTask(({ task }) => !!task),
  ];
  return (
    <Dialog title={title} width="full" onClose={onClose} actions={<UndoAndDone onClose={onClose} />}>
      <div className="frames-dialog">
        <div className="form">
          <p className="muted" role="status">
            {isBusy ? t('task.tracking') : lead}
          </p>
          <CellPad label={say(cellName(pet, cell))} cell={rendered[cell]} {...pad} />
          {children}
        </div>
        <ul aria-label={t('sheet.cells')} aria-busy={isBusy}>
          {cells.map((each) => (
            <li key={each}>
              <button
                type="button"
                className="tile take-button"
                aria-pressed={each === cell}
                onClick={() => onPick(each)}
              >
                <CellCanvas cell={rendered[each]} data-backdrop="chosen" />
                <span>{say(cellName(pet, each))}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
