import type { ReactNode } from 'react';
import { t } from '../../messages';
import { BACKDROPS, type Backdrop } from '../../browser/backdrops';
import { Segmented } from './Segmented';

export function BackdropSwitch(props: {
  readonly value: Backdrop;
  readonly onChange: (value: Backdrop) => void;
}): ReactNode {
  const options = BACKDROPS.map((value) => ({
    value,
    label: t(`backdrop.${value}`),
    face: <span className="swatch" data-backdrop={value} />,
  }));
  return <Segmented label={t('backdrop.label')} options={options} {...props} />;
}
