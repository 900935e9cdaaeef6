import type { ReactNode } from 'react';
import { hexOf, type Colour } from '../../pixels/colour';

interface Props {
  readonly colour: Colour;
  /** What it has been changed to. */
  readonly to?: Colour;
  readonly isOn: boolean;
  readonly onPress: () => void;
}

export function SwatchButton({ colour, to, isOn, onPress }: Props): ReactNode {
  const [from, into] = [hexOf(colour), hexOf(to ?? colour)];
  const label = to ? `${from} → ${into}` : from;
  return (
    <button
      type="button"
      className="colour-swatch"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      style={{ background: `linear-gradient(135deg, ${from} 36%, ${into} 36%)` }}
      onClick={onPress}
    />
  );
}
