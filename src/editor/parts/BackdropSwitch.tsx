import type { ReactNode } from 'react';
import { BACKDROPS, type Backdrop } from '../../browser/backdrops';
import { t } from '../../messages';
import { editor } from '../page/editor';
import { useScreen } from '../page/hooks';
import { Segmented } from '../ui/Segmented';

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

/** The one choice that the sheet, the preview and every dialog share. */
export function ChosenBackdropSwitch(): ReactNode {
  return (
    <BackdropSwitch value={useScreen(({ backdrop }) => backdrop)} onChange={editor.screen.setBackdrop} />
  );
}
