import type { ReactNode } from 'react';
import { setOtherField } from '../../../atlas/edits/details';
import type { Json } from '../../../helpers/json';
import { KINDS } from '../../../hosts/targets/codexPetsNet';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { GazeAnchor } from '../../parts/GazeAnchor';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

const change = (field: string, value: Json | undefined): void =>
  editor.commit(msg('edit.details'), setOtherField(field, value), `details.${field}`);

/** Fields that only some hosts and galleries read. Each is written only once it is filled in. */
export function ListingFields(): ReactNode {
  const { otherFields, details } = useProject();
  const { kind } = otherFields;

  const text = (
    field: 'author' | 'license' | 'category' | 'subcategory' | 'sourceUrl' | 'xHandle',
  ): ReactNode => {
    const value = otherFields[field] ?? '';
    const isText = typeof value === 'string';
    return (
      <TextField
        label={t(`details.${field}`)}
        hint={isText ? '' : t('details.notText')}
        isDisabled={!isText}
        value={isText ? value : JSON.stringify(value)}
        onChange={(next) => change(field, next || undefined)}
        onBlur={editor.session.endMerge}
      />
    );
  };
  const kinds = [
    { value: undefined as Json | undefined, label: t('details.kind.none') },
    ...KINDS.map((value) => ({ value, label: t(`details.kind.${value}`) })),
  ];
  return (
    <>
      <h3 className="section-title">{t('details.galleries')}</h3>
      {text('author')}
      {text('license')}
      <Select
        label={t('details.kind')}
        value={kind}
        onChange={(next) => change('kind', next)}
        options={
          kinds.some(({ value }) => value === kind)
            ? kinds
            : [...kinds, { value: kind, label: JSON.stringify(kind) }]
        }
      />
      <Checkbox
        label={t('details.name')}
        isOn={'name' in otherFields}
        onChange={(isOn) => change('name', isOn ? details.id : undefined)}
      />
      <h3 className="section-title">{t('details.openPets')}</h3>
      {text('category')}
      {text('subcategory')}
      {text('sourceUrl')}
      {text('xHandle')}
      <GazeAnchor />
    </>
  );
}
