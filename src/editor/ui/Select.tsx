import type { ReactNode } from 'react';

interface Props<Value> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly hint?: string;
  readonly isInvalid?: boolean;
  readonly value: Value;
  readonly options: readonly { value: Value; label: string }[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({
  label,
  isLabelHidden,
  hint,
  isInvalid,
  value,
  options,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <span className="field">
      {!isLabelHidden && (
        <span className="field-label" aria-hidden>
          {label}
        </span>
      )}
      <select
        className="input"
        aria-label={label}
        aria-invalid={isInvalid}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ target }) => onChange(options[Number(target.value)].value)}
      >
        {options.map((option, at) => (
          <option key={at} value={at}>
            {option.label}
          </option>
        ))}
      </select>
      {hint && <span className={isInvalid ? 'field-error' : 'field-hint'}>{hint}</span>}
    </span>
  );
}
