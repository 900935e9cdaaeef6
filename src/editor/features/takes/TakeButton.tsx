import type { ReactNode } from 'react';
import type { RowTake } from '../../../atlas/edits/shelf';
import { rowName } from '../../../atlas/rows';
import { say, t } from '../../../messages';
import { pickTake } from '../../model/verbs/takeActions';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { filesOfTake, nameOfTake } from '../../parts/takeNames';
import { useTakeCells } from '../../parts/useTakeCells';
import './takes.css';

interface Props {
  readonly row: number;
  readonly rowTake: RowTake;
  readonly position: number;
  readonly isCaptioned?: boolean;
}

/** One of a row's takes, playing. Pressing it puts it in the row. */
export function TakeButton({ row, rowTake, position, isCaptioned }: Props): ReactNode {
  const project = useProject();
  const { take, isShown } = rowTake;
  const name = say(nameOfTake(project, rowTake, position));
  return (
    <button
      type="button"
      className="tile take-button"
      title={filesOfTake(project, take)}
      aria-label={
        isCaptioned ? undefined : t('takes.ofRow', { row: rowName(project, row), number: position + 1 })
      }
      aria-pressed={isShown}
      onClick={() =>
        isShown ? editor.view.inspectRow(row) : editor.perform(() => pickTake(editor, take, row))
      }
    >
      <CellCanvas cell={useTakeCells(take).playing} data-backdrop="chosen" />
      {isCaptioned && <span>{name}</span>}
    </button>
  );
}
