import type { ReactNode } from 'react';
import { canBeWorn, outfitKeysOf, outfitName } from '../../atlas/outfits/wear';
import type { Project } from '../../atlas/project';
import { say, t } from '../../messages';
import { useProject } from '../page/hooks';
import { Select } from '../ui/Select';

interface Props {
  readonly label?: string;
  readonly isLabelHidden?: boolean;
  readonly value: number;
  readonly onChange: (key: number) => void;
}

export const wearableKeysOf = (project: Project): number[] =>
  outfitKeysOf(project).filter((key) => canBeWorn(project, key));

/** Nothing, for a pet that has no outfits. */
export function OutfitSelect({ label = t('outfit.label'), ...props }: Props): ReactNode {
  const project = useProject();
  const options = wearableKeysOf(project).map((value) => ({ value, label: say(outfitName(project, value)) }));
  return project.outfits && <Select label={label} options={options} {...props} />;
}
