import type { ReactNode } from 'react';
import { changeExtra } from '../../../atlas/edits/extras';
import { EXTRA_ROLES, roleOf } from '../../../atlas/extraRoles';
import type { Extra } from '../../../atlas/project';
import { extraAt } from '../../../atlas/rows';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { usePetRows } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { NameField } from '../../parts/NameField';
import { Part } from '../../parts/Part';
import { addFeature } from '../../parts/Slot';
import { Select } from '../../ui/Select';
import { extraCommands } from './extraCommands';

function ExtraPart({ row }: { readonly row: number }): ReactNode {
  const extra = extraAt(usePetRows(), row);
  if (!extra) return null;
  const change = (changed: Partial<Extra>, mergeKey?: string): void =>
    editor.commit(
      msg('extra.edit'),
      changeExtra(row, (before) => ({ ...before, ...changed })),
      mergeKey,
    );
  return (
    <Part title={t('extra.unnamed')}>
      <NameField
        label={t('extra.name')}
        name={extra.name}
        onRename={(name) => change({ name }, `extra.${row}`)}
      />
      <Select
        label={t('extra.playsAs')}
        hint={t('extra.playsAsHint')}
        value={roleOf(extra)}
        options={EXTRA_ROLES.map((value) => ({ value, label: t(`role.${value}`) }))}
        onChange={(playsAs) => change({ playsAs })}
      />
      <CommandGrid label={t('extra.unnamed')} commands={[extraCommands.remove]} />
    </Part>
  );
}

addFeature({ commands: { rows: Object.values(extraCommands) }, slots: { row: ExtraPart } });
