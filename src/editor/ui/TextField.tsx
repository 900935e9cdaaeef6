import type { ReactNode } from 'react';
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
}

export function TextField({ label, hint, rows, ...props }: Props): ReactNode {
  return (
    <AriaTextField className="field" {...props}>
      <Label>{label}</Label>
      {rows ? <TextArea className="input" rows={rows} /> : <Input className="input" />}
      {hint && (
        <Text slot="description" className={props.isInvalid ? 'field-error' : 'field-hint'}>
          {hint}
        </Text>
      )}
    </AriaTextField>
  );
}
