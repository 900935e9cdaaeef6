import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  /** Shown in place of the bare number. */
  readonly text?: string;
  readonly onChange: (value: number) => void;
}

export function Slider({
  label,
  value,
  least,
  most,
  step,
  text = String(value),
  onChange,
}: Props): ReactNode {
  return (
    <label className="slider">
      <span>{label}</span>
      <input
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-label={label}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <span aria-hidden>{text}</span>
    </label>
  );
}
