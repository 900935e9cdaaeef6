import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { rowName } from '../../atlas/actions';
import { ROWS } from '../../atlas/grid';
import type { RowChoice } from '../../atlas/project';
import { say, t } from '../../messages';
import { Select } from '../ui/Select';

interface Props {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly value: RowChoice;
  readonly onChange: (value: RowChoice) => void;
}

/** Where a run of frames is to go. */
export function RowSelect(props: Props): ReactNode {
  const options: { value: RowChoice; label: string }[] = [
    ...range(ROWS[2]).map((row) => ({ value: row, label: say(rowName(row)) })),
    { value: 'looks', label: t('row.looks') },
    { value: 'tray', label: t('tray.title') },
  ];
  return <Select options={options} {...props} />;
}
