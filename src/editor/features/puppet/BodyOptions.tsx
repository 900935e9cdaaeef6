import type { ReactNode } from 'react';
import { PLANS } from '../../../atlas/pose/kinds';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { t } from '../../../messages';
import { Select } from '../../ui/Select';

const FACINGS = ['left', 'front', 'right'] as const;

/** How the whole pet moves. */
export function BodyOptions({
  rig,
  onChange,
}: {
  readonly rig: Rig;
  readonly onChange: (rig: Rig) => void;
}): ReactNode {
  return (
    <div className="rig-bar">
      <Select
        label={t('rig.plan')}
        value={rig.plan}
        options={PLANS.map((value) => ({ value, label: t(`plan.${value}`) }))}
        onChange={(plan) => onChange({ ...rig, plan })}
      />
      <Select
        label={t('rig.facing')}
        value={rig.facing}
        options={FACINGS.map((value) => ({ value, label: t(`facing.${value}`) }))}
        onChange={(facing) => onChange({ ...rig, facing })}
      />
    </div>
  );
}
