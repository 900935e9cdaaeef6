import { useMemo, type ReactNode } from 'react';
import { isLookRow, standardCells } from '../../../atlas/actions';
import { isMirrorRow, takesOfRow } from '../../../atlas/edits/shelf';
import { isExtraRow } from '../../../atlas/grid';
import { present } from '../../../helpers/lists';
import { t, type PlainKey } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { originalOf } from '../../parts/takeNames';
import { TakeButton } from './TakeButton';

export function RowTakes({ row }: { readonly row: number }): ReactNode {
  const project = useProject();
  const takes = useMemo(() => takesOfRow(project, row), [project, row]);
  const isMadeUp = present(standardCells(row).map((cell) => project.cells[cell])).some(
    ({ madeUp }) => madeUp,
  );
  const isEmpty = !takes.some(({ isShown }) => isShown);
  const fitting = (['command.takes', 'command.cuts'] as const).filter(editor.isAvailable);
  return (
    <Part title={t('inspector.takes')}>
      <div className="take-grid">
        {takes.map((each, position) => (
          <TakeButton key={position} row={row} rowTake={each} position={position} isCaptioned />
        ))}
      </div>
      <p className="field-hint">
        {isMirrorRow(project, row)
          ? t('row.follows', { row: originalOf(row) })
          : t(isExtraRow(row) ? 'extra.takesHint' : isEmpty ? 'row.emptyHint' : 'row.takesHint', {
              count: standardCells(row).length,
            })}
      </p>
      <CommandGrid
        label={t('inspector.takes')}
        commands={present<PlainKey>([
          'command.replaceRow',
          !project.kit && !isExtraRow(row) && 'kit.getPrompt',
          ...fitting,
          ((isEmpty && !isExtraRow(row)) || isMadeUp) && 'command.animate',
          isLookRow(row) && 'command.looks',
        ])}
      />
    </Part>
  );
}

/** `room` is for so many cells. */
export function TakesBeside({ row, room }: { readonly row: number; readonly room: number }): ReactNode {
  const project = useProject();
  const takes = useMemo(() => takesOfRow(project, row), [project, row]);
  if (room < Math.min(2, takes.length) || takes.every(({ isShown }) => isShown)) return null;
  return (
    <div className="row-takes">
      {takes.slice(-room).map((each, at) => (
        <TakeButton key={at} row={row} rowTake={each} position={takes.indexOf(each)} />
      ))}
    </div>
  );
}
