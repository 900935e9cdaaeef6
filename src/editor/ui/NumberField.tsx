import { useMemo, useState, type ReactNode } from 'react';
import { Input, Label, NumberField as AriaNumberField } from 'react-aria-components';

interface Props {
  readonly label: string;
  /** Undefined shows an empty, disabled field. */
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  readonly unit?: string;
  readonly hint?: string;
  readonly decimals?: number;
}

const REPORTING_KEYS = ['Enter', 'ArrowUp', 'ArrowDown'];

/** Reports on Enter, on leaving, and on the arrow keys. The caller keeps the value within its limits. */
export function NumberField({ label, value, onChange, unit, hint, decimals = 0 }: Props): ReactNode {
  const [isTyping, setIsTyping] = useState(false);
  const format = useMemo(() => ({ maximumFractionDigits: decimals, useGrouping: false }), [decimals]);
  return (
    <AriaNumberField
      className="number-field"
      value={value ?? NaN}
      isDisabled={value === undefined}
      formatOptions={format}
      isWheelDisabled
      onBlur={() => setIsTyping(false)}
      onChange={(next) =>
        Number.isFinite(next) && next !== Number(value?.toFixed(decimals)) && onChange(next)
      }
    >
      <Label>{label}</Label>
      <Input
        className="input"
        title={hint}
        data-draft={isTyping || undefined}
        onInput={() => setIsTyping(true)}
        onKeyDownCapture={({ key }) => REPORTING_KEYS.includes(key) && setIsTyping(false)}
      />
      {unit && <span aria-hidden>{unit}</span>}
    </AriaNumberField>
  );
}
