import type { ReactNode } from 'react';
import type { RowChoice } from '../../atlas/project';
import { rowName, rowsOf, type PetRows } from '../../atlas/rows';
import { say, t } from '../../messages';
import { usePetRows } from '../page/hooks';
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
    ...rowOptions({ ...usePetRows(), layout: 2 }),
    { value: 'looks', label: t('row.looks') },
    { value: 'tray', label: t('tray.title') },
  ];
  return <Select options={options} {...props} />;
}

/** The pet's rows, as a select lists them. */
export const rowOptions = (pet: PetRows, rows = rowsOf(pet)): { value: number; label: string }[] =>
  rows.map((value) => ({ value, label: say(rowName(pet, value)) }));
