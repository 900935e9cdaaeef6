import { useId, type ReactNode } from 'react';
import {
  Input,
  Label,
  Text,
  TextArea,
  TextField as AriaTextField,
  type TextFieldProps,
} from 'react-aria-components';

interface Props extends TextFieldProps {
  readonly label: string;
  /** Shown as an error while the field is invalid. */
  readonly hint: string;
  readonly rows?: number;
  readonly suggestions?: readonly string[];
}

export function TextField({ label, hint, rows, suggestions, ...props }: Props): ReactNode {
  const listId = useId();
  return (
    <AriaTextField className="field" {...props}>
      <Label>{label}</Label>
      {rows ? (
        <TextArea className="input" rows={rows} />
      ) : (
        <Input className="input" list={suggestions && listId} />
      )}
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
      {hint && (
        <Text slot="description" className={props.isInvalid ? 'field-error' : 'field-hint'}>
          {hint}
        </Text>
      )}
    </AriaTextField>
  );
}
