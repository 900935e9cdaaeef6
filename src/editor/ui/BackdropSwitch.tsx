import type { ReactNode } from 'react';
import { t } from '../../messages';
import { BACKDROPS, type Backdrop } from '../../browser/backdrops';
import { Segmented } from './Segmented';

interface Props<Choice> {
  readonly value: Choice;
  readonly choices?: readonly Choice[];
  readonly onChange: (value: Choice) => void;
}

const labelOf = (choice: Backdrop | 'vivid'): string => t(`backdrop.${choice}`);

export function BackdropSwitch<Choice extends Backdrop | 'vivid'>({
  choices = BACKDROPS as readonly string[] as Choice[],
  ...props
}: Props<Choice>): ReactNode {
  const options = choices.map((value) => ({
    value,
    label: labelOf(value),
    face: <span className="swatch" data-backdrop={value} />,
  }));
  return <Segmented label={t('backdrop.label')} options={options} {...props} />;
}
