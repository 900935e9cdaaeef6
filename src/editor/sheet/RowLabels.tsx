import { range, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { actionOfRow, rowName, standardCells } from '../../atlas/actions';
import { CELL, COLUMNS, ROWS } from '../../atlas/grid';
import { say, t } from '../../messages';
import { useProject } from '../state/document';
import { selectCells, useView } from '../state/view';
import { revealCell, useCamera } from './camera';
import { dragRow } from './dragRow';

const LEAST_ROW_PX_FOR_TRIGGER = 60;

/** Each row's action and what sets it off. Pressing one selects the row, and dragging it swaps two. */
export function RowLabels(): ReactNode {
  const { layout } = useProject();
  const { y, zoom, openedCell } = useCamera();
  const shownRow = useView((view) => view.row);
  const height = CELL.height * zoom;
  return (
    <div className="row-labels" role="group" aria-label={t('sheet.rows')} data-keys="sheet">
      {range(ROWS[layout]).map((row) => (
        <button
          key={row}
          type="button"
          style={{ top: y + row * height, height }}
          aria-current={row === shownRow}
          onFocus={({ target }) =>
            openedCell === null && target.matches(':focus-visible') && revealCell(row * COLUMNS)
          }
          onPointerDown={({ nativeEvent }) => dragRow(nativeEvent, row)}
          onContextMenu={() => selectCells(standardCells(row))}
          onClick={({ shiftKey, ctrlKey, metaKey }) => {
            const kept = shiftKey || ctrlKey || metaKey ? useView.getState().cells : [];
            selectCells(uniq([...kept, ...standardCells(row)]));
          }}
        >
          <strong>{say(rowName(row))}</strong>
          {height >= LEAST_ROW_PX_FOR_TRIGGER && <span>{t(`trigger.${actionOfRow(row) ?? 'looks'}`)}</span>}
        </button>
      ))}
    </div>
  );
}
