import type { ReactNode } from 'react';
import { fieldsAskedBy } from '../../../hosts/listing';
import type { ListingField, Target } from '../../../hosts/target';
import { placeholdersIn } from '../../../lint/placeholders';
import { isMessageKey, msg, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { DetailsForm } from '../../parts/DetailsForm';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

const LICENCES = ['CC-BY-4.0', 'CC-BY-SA-4.0', 'CC-BY-NC-4.0', 'CC0-1.0', 'MIT'];

/** What the place needs to know about the pet. Each field edits the pet itself. */
export function PlaceFields({ target }: { readonly target: Target }): ReactNode {
  const project = useProject();
  if (target.sheetOnly) return null;
  return (
    <>
      <div className="publish-details">
        <DetailsForm />
      </div>
      {target.listing && (
        <div className="publish-fields">
          {fieldsAskedBy(target, project).map((field) => (
            <PlaceField key={field.name} field={field} value={field.read(project)} />
          ))}
        </div>
      )}
      {placeholdersIn(project).map((warning) => (
        <p key={warning.key} className="callout" data-tone="warning">
          {say(warning)}
        </p>
      ))}
    </>
  );
}

function PlaceField({
  field: { name, write, choices, isRequired },
  value,
}: {
  readonly field: ListingField;
  readonly value: string;
}): ReactNode {
  const label = t(`details.${name}`);
  const isMissing = !!isRequired && value.trim() === '';
  const needed = isMissing ? t('publish.needed') : '';
  if (choices) {
    const options = choices.map((choice) => {
      const key = `details.${name}.${choice}`;
      return { value: choice, label: isMessageKey(key) ? say({ key }) : choice };
    });
    return (
      <Select
        label={label}
        hint={needed}
        isInvalid={isMissing}
        value={choices.includes(value) ? value : ''}
        options={[{ value: '', label: t('details.kind.none') }, ...options]}
        onChange={(choice) => editor.commit(msg('edit.details'), write(choice))}
      />
    );
  }
  return (
    <TextField
      label={label}
      hint={name === 'canonicalKey' ? t('details.canonicalKeyHint') : needed}
      isInvalid={isMissing}
      value={value}
      suggestions={name === 'license' ? LICENCES : undefined}
      onChange={(text) => editor.commit(msg('edit.details'), write(text), `details.${name}`)}
      onBlur={editor.session.endMerge}
    />
  );
}
