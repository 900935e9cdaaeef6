import { intersection } from 'es-toolkit';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { isSameVersion } from '../../../atlas/edits/review';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { makeShareable } from '../../../core/sharing';
import { t } from '../../../messages';
import { dateLocale } from '../../../messages/index';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';
import { useComputed } from '../../ui/useComputed';

interface Props {
  readonly earlier: SharedVersion | undefined;
  readonly onChange: (earlier: SharedVersion | undefined) => void;
}

/** Offered once a version that differs from this one has been shared. */
export function BeforeChoice({ earlier, onChange }: Props): ReactNode {
  // As it was when the dialog opened, so that the choice stays while sharing adds to the list.
  const [project] = useState(() => editor.project);
  const { value: differing, isStale } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        if (!project.sharedVersions) return [];
        const { version } = await makeShareable(project, editor.engine.context({ signal }));
        return project.sharedVersions.filter((each) => !isSameVersion(each, version));
      },
      [project],
    ),
  );
  const versions = intersection(differing ?? [], useProject().sharedVersions ?? []);
  // An earlier version may hold art that was discarded since, so it goes unasked only to those who wrote notes on it.
  const answersNotes = useView(({ dialog }) => dialog === 'shareAgain');
  useEffect(() => {
    if (answersNotes && differing) onChange(differing.at(0));
  }, [answersNotes, differing, onChange]);
  if (isStale && project.sharedVersions)
    return <p className="field-hint share-before">{t('share.comparing')}</p>;
  if (versions.length === 0) return null;
  const labelOf = ({ sharedAt }: SharedVersion): string =>
    t('share.sharedAt', {
      time: new Date(sharedAt).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'medium' }),
    });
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
