import { useState, type ReactNode } from 'react';
import { MOST } from '../../hosts/wardrobe/limits';
import { t } from '../../messages';
import { editor } from '../page/editor';
import { TextField } from '../ui/TextField';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly onRename: (name: string) => void;
}

/** For an outfit or an extra action. It may be blank while it is typed, but the name never is. */
export function NameField({ label, name, onRename }: Props): ReactNode {
  const [blank, setBlank] = useState<string | null>(null);
  return (
    <TextField
      label={label}
      hint={name.trim().length > MOST.nameLength ? t('outfit.longName', { most: MOST.nameLength }) : ''}
      value={blank ?? name}
      onChange={(text) => {
        setBlank(text.trim() === '' ? text : null);
        if (text.trim() !== '') onRename(text);
      }}
      onBlur={() => {
        setBlank(null);
        editor.session.endMerge();
      }}
    />
  );
}
