import { Hand, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { hangs, HANGING_KINDS, JOINTED_KINDS } from '../../../atlas/pose/kinds';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { t } from '../../../messages';
import {
  changeLimb,
  chooseWaver,
  kindOfPart,
  removePart,
  type PartRef,
} from '../../../motion/puppet/rig/editRig';
import { IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';

interface Props {
  readonly rig: Rig;
  readonly part: PartRef;
  readonly onChange: (rig: Rig) => void;
}

/** What can be said of the chosen part. */
export function PartOptions({ rig, part, onChange }: Props): ReactNode {
  const [{ head }, at] = [rig, part.of === 'limb' ? part.at : rig.limbs.length];
  const limb = rig.limbs.at(at);
  return (
    <>
      {limb && (
        <Select
          label={t('rig.kind')}
          isLabelHidden
          value={limb.kind}
          options={(hangs(limb) ? HANGING_KINDS : JOINTED_KINDS).map((value) => ({
            value,
            label: t(`part.${value}`),
          }))}
          onChange={(kind) => onChange(changeLimb(rig, at, { kind }))}
        />
      )}
      {limb && !hangs(limb) && !limb.waves && (
        <IconButton icon={Hand} label={t('rig.wave')} onPress={() => onChange(chooseWaver(rig, at))} />
      )}
      {part.of === 'head' && head && (
        <Checkbox
          label={t('rig.hasNeck')}
          isOn={head.hasNeck}
          onChange={(hasNeck) => onChange({ ...rig, head: { ...head, hasNeck } })}
        />
      )}
      <IconButton
        icon={Trash2}
        label={t('rig.remove', { part: t(`part.${kindOfPart(rig, part)}`) })}
        onPress={() => onChange(removePart(rig, part))}
      />
    </>
  );
}
