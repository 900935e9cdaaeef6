import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Separator } from 'react-aria-components';
import { nextExtraRow } from '../../../atlas/edits/extras';
import { discardTake, splitTake } from '../../../atlas/edits/shelf';
import type { KeptTake } from '../../../atlas/project';
import { rowName, rowsOf } from '../../../atlas/rows';
import { present } from '../../../helpers/lists';
import { msg, t } from '../../../messages';
import { dragToRow } from '../../canvas/dragRow';
import { pickTake } from '../../model/verbs/takeActions';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { filesOfTake } from '../../parts/takeNames';
import { useTakeCells } from '../../parts/useTakeCells';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';

/** A take with no row, playing. It is dragged onto a row, or sent to one from its menu. */
export function TakeCard({ take }: { readonly take: KeptTake }): ReactNode {
  const project = useProject();
  const { playing } = useTakeCells(take);
  const name = filesOfTake(project, take);
  const putIn = (row: number): void => editor.perform(() => pickTake(editor, take, row));
  return (
    <li className="take-card">
      <CellCanvas
        cell={playing}
        data-backdrop="chosen"
        onPointerDown={({ nativeEvent }) => dragToRow(editor, nativeEvent, playing ?? null, putIn)}
      />
      <span>
        <span className="one-line" title={name}>
          {name}
        </span>
        <small>{t('count.frames', { count: present(take.frames).length })}</small>
      </span>
      <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={t('pets.more', { name })} />}>
        {rowsOf(project).map((row) => (
          <MenuItem key={row} onAction={() => putIn(row)}>
            {t('takes.putIn', { row: rowName(project, row) })}
          </MenuItem>
        ))}
        <MenuItem onAction={() => editor.perform(() => pickTake(editor, take, nextExtraRow(project, name)))}>
          {t('extra.fromTake')}
        </MenuItem>
        <Separator />
        <MenuItem onAction={() => editor.commit(msg('takes.split'), splitTake(take))}>
          {t('takes.split')}
        </MenuItem>
        <MenuItem onAction={() => editor.commit(msg('takes.delete'), discardTake(take))}>
          {t('takes.delete')}
        </MenuItem>
      </Menu>
    </li>
  );
}
