import type { ReactNode } from 'react';
import { chooseId, PORTABLE_LENGTHS, setDetails } from '../../atlas/edits/details';
import { isPortableId, proposeId } from '../../atlas/portableId';
import type { Details } from '../../atlas/project';
import { msg, t } from '../../messages';
import { editor } from '../page/editor';
import { useProject } from '../page/hooks';
import { Button } from '../ui/Button';
import { TextField } from '../ui/TextField';

export function DetailsForm(): ReactNode {
  const { details, madeUpId } = useProject();
  const count = (field: keyof typeof PORTABLE_LENGTHS): string =>
    `${details[field].length} / ${PORTABLE_LENGTHS[field]}`;
  const isIdValid = isPortableId(details.id);
  const makePortable = async (): Promise<void> =>
    editor.commit(
      msg('edit.details'),
      setDetails({ id: await proposeId(details.id || details.displayName) }),
    );
  return (
    <div className="form">
      <DetailField field="displayName" hint={count('displayName')} />
      <DetailField
        field="id"
        hint={t(
          isIdValid
            ? madeUpId === details.id
              ? 'details.idFollows'
              : 'details.idHint'
            : 'details.idInvalid',
        )}
        isInvalid={!isIdValid}
      />
      {!isIdValid && (
        <Button look="small" onPress={() => editor.perform(makePortable)}>
          {t('details.proposeId')}
        </Button>
      )}
      <DetailField field="description" hint={count('description')} />
    </div>
  );
}

function change(field: keyof Details, text: string): void {
  const mergeKey = `details.${field}`;
  if (field === 'displayName') editor.perform(() => editor.session.setName(text, mergeKey));
  else
    editor.commit(
      msg('edit.details'),
      field === 'id' ? chooseId(text) : setDetails({ [field]: text }),
      mergeKey,
    );
}

interface FieldProps {
  readonly field: keyof Details;
  readonly hint: string;
  readonly isInvalid?: boolean;
}

function DetailField({ field, hint, isInvalid }: FieldProps): ReactNode {
  const value = useProject().details[field];
  return (
    <TextField
      label={t(`details.${field}`)}
      name={field}
      autoComplete="off"
      hint={hint}
      rows={field === 'description' ? 2 : undefined}
      value={value}
      isInvalid={isInvalid}
      spellCheck={field === 'id' ? 'false' : undefined}
      onChange={(text) => change(field, text)}
      onBlur={editor.session.endMerge}
    />
  );
}
