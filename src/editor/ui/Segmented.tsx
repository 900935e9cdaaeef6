import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  /** An option with a `face` shows that, and keeps its label for screen readers. */
  readonly options: readonly { value: Value; label: string; face?: ReactNode }[];
  readonly onChange: (value: Value) => void;
}

export function Segmented<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <ToggleButtonGroup
      className="segmented"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([key]) => onChange(key as Value)}
    >
      {options.map((option) => (
        <ToggleButton key={option.value} id={option.value} aria-label={option.label}>
          {option.face ?? option.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
