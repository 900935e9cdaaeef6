import type { ReactNode } from 'react';
import { t } from '../../messages';

/** Marks a fact that comes from a third party. */
export function Reported(): ReactNode {
  return (
    <span className="badge" title={t('host.reportedHint')}>
      {t('host.reported')}
    </span>
  );
}
