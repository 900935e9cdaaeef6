import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOfAction } from '../../atlas/actions';
import { confirmPoses } from '../../atlas/edits/details';
import { CHECKLIST, findingsUnder } from '../../lint/checklist';
import { isError, type Finding } from '../../lint/finding';
import { msg, t } from '../../messages';
import { LoopingRow } from '../preview/LoopingRow';
import { commit, useProject } from '../state/document';

/** The producer checklist. It folds to one line while nothing fails. Null findings are not known yet. */
export function Checklist({ findings }: { readonly findings: readonly Finding[] | null }): ReactNode {
  const failing = findings && CHECKLIST.flatMap((item) => findingsUnder(item, findings));
  const hasFaults = !!failing?.length;
  return (
    <details key={String(hasFaults)} className="fold" open={hasFaults}>
      <summary>
        <Verdict findings={failing} />
        {t('checks.checklist')}
      </summary>
      <ol className="checklist" aria-label={t('checks.checklist')}>
        {CHECKLIST.map((item) => (
          <li key={item.key}>
            <Verdict findings={findings && findingsUnder(item, findings)} />
            {t(`checklist.${item.key}`)}
          </li>
        ))}
        <PosesItem />
      </ol>
    </details>
  );
}

function Verdict({ findings }: { readonly findings: readonly Finding[] | null }): ReactNode {
  const shared = { size: 16, role: 'img' };
  if (!findings) return <CircleDashed {...shared} data-tone="note" aria-label={t('checks.pending')} />;
  if (findings.some(isError))
    return <CircleAlert {...shared} data-tone="error" aria-label={t('severity.error')} />;
  if (findings.length > 0)
    return <TriangleAlert {...shared} data-tone="warning" aria-label={t('severity.warning')} />;
  return <CircleCheck {...shared} data-tone="accent" aria-label={t('checks.passed')} />;
}

/** No rule can tell what a pose means, so this one is put to the artist. */
function PosesItem(): ReactNode {
  const { posesConfirmed } = useProject();
  return (
    <li className="poses">
      <label>
        <input
          type="checkbox"
          checked={posesConfirmed}
          onChange={({ target }) => commit(msg('edit.poses'), confirmPoses(target.checked))}
        />
        {t('checklist.poses')}
      </label>
      <div>
        <LoopingRow row={rowOfAction('idle')} />
        <LoopingRow row={rowOfAction('running')} />
        <p className="field-hint">{t('checklist.posesHint')}</p>
      </div>
    </li>
  );
}
