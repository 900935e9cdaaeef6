import { useCallback, useState, type ReactNode } from 'react';
import { isSameVersion } from '../../atlas/edits/review';
import type { SharedVersion } from '../../atlas/projectSchema';
import { makeShareable } from '../../core/sharing';
import { formatTime, t } from '../../messages';
import { engine } from '../engine';
import { currentProject } from '../state/document';
import { Checkbox } from '../ui/Checkbox';
import { Select } from '../ui/Select';
import { useComputed } from '../ui/useComputed';

interface Props {
  readonly earlier: SharedVersion | undefined;
  readonly onChange: (earlier: SharedVersion | undefined) => void;
}

/** Offered once a version that differs from this one has been shared. */
export function BeforeChoice({ earlier, onChange }: Props): ReactNode {
  // As it was when the dialog opened, so that the choice stays while sharing adds to the list.
  const [project] = useState(currentProject);
  const { value: versions = [] } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        if (!project.sharedVersions) return [];
        const { version } = await makeShareable(project, engine.context({ signal }));
        return project.sharedVersions.filter((each) => !isSameVersion(each, version));
      },
      [project],
    ),
  );
  if (versions.length === 0) return null;
  const labelOf = ({ sharedAt }: SharedVersion): string =>
    t('share.sharedAt', { time: formatTime(sharedAt) });
  return (
    <div className="share-before">
      <Checkbox
        label={t('share.beforeAndAfter')}
        isOn={!!earlier}
        onChange={(isOn) => onChange(isOn ? versions[0] : undefined)}
      />
      {earlier && versions.length > 1 ? (
        <Select
          label={t('viewer.before')}
          isLabelHidden
          value={earlier}
          options={versions.map((value) => ({ value, label: labelOf(value) }))}
          onChange={onChange}
        />
      ) : (
        <span className="field-hint">{labelOf(versions[0])}</span>
      )}
    </div>
  );
}
