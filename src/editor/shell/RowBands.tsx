import { uniq } from 'es-toolkit';
import { Plus } from 'lucide-react';
import { memo, useMemo, type CSSProperties, type ReactNode } from 'react';
import { standardCells } from '../../atlas/actions';
import { rectOn } from '../../atlas/board';
import { isMirrorRow, takesOfRow } from '../../atlas/edits/shelf';
import { CELL, COLUMNS, firstCellOf, isExtraRow, rowOf } from '../../atlas/grid';
import { outfitOf, wornOf } from '../../atlas/outfits/wear';
import { cellsOfRow, rowName } from '../../atlas/rows';
import { BASE_JOB, isJobDone } from '../../export/kit/jobs';
import { groupBy } from '../../helpers/lists';
import { say, t } from '../../messages';
import { dragRow } from '../canvas/dragRow';
import { MARGIN_PX } from '../model/camera';
import { chooseForRow } from '../model/verbs/runImport';
import { editor } from '../page/editor';
import {
  useCamera,
  useFeedback,
  usePetRows,
  useProject,
  useProjectPart,
  useRendered,
  useView,
} from '../page/hooks';
import { CellCanvas } from '../parts/CellCanvas';
import { MoreMenu } from '../parts/CommandMenu';
import { Slot } from '../parts/Slot';
import { originalOf, triggerOf } from '../parts/takeNames';
import { useLoopingCell } from '../parts/usePlayback';
import { Button } from '../ui/Button';
import { useIsBuilding } from '../ui/Soon';
import { MENUS } from './menus';

const LEAST_ROW_PX_FOR_TRIGGER = 38;

/** What lies round each row of the canvas: its label and menu, its takes, and an invitation while it is empty. */
export function RowBands(): ReactNode {
  const { x, y, zoom, board } = useCamera();
  const place = {
    '--sheet-x': `${x}px`,
    '--cell-width': `${CELL.width * zoom}px`,
    '--label-x': `${Math.max(0, x - MARGIN_PX)}px`,
  };
  return (
    <div className="row-bands" role="group" aria-label={t('sheet.rows')} style={place as CSSProperties}>
      {[...groupBy(board, rowOf)].map(([row, lines]) => (
        <RowBand
          key={row}
          row={row}
          top={y + rectOn(board, lines[0]).y * zoom}
          height={lines.length * CELL.height * zoom}
        />
      ))}
    </div>
  );
}

function RowBand({
  row,
  top,
  height,
}: {
  readonly row: number;
  readonly top: number;
  readonly height: number;
}): ReactNode {
  const project = useProject();
  const isTarget = useFeedback(({ targetRow }) => targetRow === row);
  const isAwaited = useView((view) => view.awaitedRows.includes(row));
  // The sheet lies in the middle, so there is as much room to its right as to its left.
  const besideCount = useCamera(({ x, zoom }) => Math.floor((x - MARGIN_PX) / (CELL.width * zoom)));
  const takes = useMemo(() => takesOfRow(project, row), [project, row]);
  return (
    <div className="row-band" style={{ top, height }} data-target={isTarget} aria-busy={isAwaited}>
      <RowLabel row={row} takeCount={takes.length} showsTrigger={height >= LEAST_ROW_PX_FOR_TRIGGER} />
      {!isAwaited && !takes.some(({ isShown }) => isShown) && <Invitation row={row} />}
      <Slot name="besideRow" row={row} room={besideCount} />
    </div>
  );
}

/** Pressing it selects the row, and dragging it swaps two. */
const RowLabel = memo(function RowLabel({
  row,
  takeCount,
  showsTrigger,
}: {
  readonly row: number;
  readonly takeCount: number;
  readonly showsTrigger: boolean;
}): ReactNode {
  const isShown = useView((view) => view.row === row);
  const pet = usePetRows();
  const trigger = useProjectPart((project) => isMirrorRow(project, row))
    ? t('row.mirrors', { row: originalOf(row) })
    : triggerOf(row);
  return (
    <div
      className="row-label"
      data-current={isShown}
      data-menu="rows"
      onContextMenu={() => editor.view.inspectRow(row)}
    >
      <button
        type="button"
        aria-current={isShown}
        data-keys="sheet"
        onFocus={({ target }) =>
          editor.camera.state.openedCell === null &&
          target.matches(':focus-visible') &&
          editor.camera.revealCell(firstCellOf(row))
        }
        onPointerDown={({ nativeEvent }) => dragRow(editor, nativeEvent, row)}
        onClick={({ shiftKey, ctrlKey, metaKey }) => {
          const kept = shiftKey || ctrlKey || metaKey ? editor.view.state.cells : [];
          editor.view.inspect(uniq([...kept, ...cellsOfRow(pet, row)]));
        }}
      >
        <RowPlayer row={row} />
        <strong className="one-line">
          <Slot name="rowMark" row={row} /> {say(rowName(pet, row))}{' '}
          {takeCount > 1 && <small>{t('takes.count', { count: takeCount })}</small>}
        </strong>{' '}
        {showsTrigger && <span>{trigger}</span>}
      </button>
      <MoreMenu
        label={t('row.menu', { row: rowName(pet, row) })}
        sections={MENUS.rows}
        onOpen={() => editor.view.inspectRow(row)}
      />
    </div>
  );
});

function RowPlayer({ row }: { readonly row: number }): ReactNode {
  const [isPlaying, isBuilding] = [useView((view) => view.isPlaying), useIsBuilding()];
  const cell = useLoopingCell(row, isPlaying && !isBuilding);
  return <CellCanvas cell={useRendered(({ cells }) => cells[cell])} data-row-cell={cell} />;
}

function Invitation({ row }: { readonly row: number }): ReactNode {
  const count = standardCells(row).length;
  const project = useProject();
  // Until a kit has its base, that is the only thing to ask for.
  const wantsBase = !!project.kit && !isJobDone(project, BASE_JOB);
  if (wantsBase && row > 0) return null;
  return (
    <div className="row-invitation" style={{ '--cells': Math.min(count, COLUMNS) } as CSSProperties}>
      <Button
        look="small"
        icon={Plus}
        aria-label={wantsBase ? undefined : t('row.inviteFor', { count, row: rowName(project, row) })}
        onPress={() => editor.perform(() => chooseForRow(editor, row))}
      >
        {wantsBase
          ? t('kit.inviteBase')
          : t(
              !isExtraRow(row)
                ? 'row.invite'
                : outfitOf(project, wornOf(project))?.art
                  ? 'extra.inviteOutfit'
                  : 'extra.invite',
              { count },
            )}
      </Button>
    </div>
  );
}
