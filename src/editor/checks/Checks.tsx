import { CircleAlert, CircleCheck, TriangleAlert, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOfAction } from '../../atlas/actions';
import { confirmPoses } from '../../atlas/edits/details';
import { CHECKLIST, findingsUnder } from '../../lint/checklist';
import { undismissAll } from '../../lint/dismissal';
import { isError } from '../../lint/lint';
import type { Finding } from '../../lint/rule';
import { msg, t } from '../../messages';
import { LoopingRow } from '../preview/LoopingRow';
import { commit, useProject } from '../state/document';
import { useRendered } from '../state/rendered';
import { Button } from '../ui/Button';
import { FindingList, pointAt } from './FindingList';
import { fixAll } from './fixing';
import './checks.css';

export function Checks(): ReactNode {
  const findings = useRendered((rendered) => rendered.findings);
  const { dismissed } = useProject();
  const toReview = findings.find(({ fix, cells }) => !fix?.safe && cells.length > 0);
  const safeCount = findings.filter((finding) => finding.fix?.safe).length;
  return (
    <div className="checks">
      {(safeCount > 0 || toReview) && (
        <div className="button-row">
          {safeCount > 0 && (
            <Button
              look="small"
              icon={WandSparkles}
              onPress={() => void fixAll(msg('checks.fixAll'), ({ fix }) => fix.safe)}
            >
              {t('checks.fixAll')}
            </Button>
          )}
          {toReview && (
            <Button look="small" onPress={() => pointAt(toReview)}>
              {t('checks.review')}
            </Button>
          )}
        </div>
      )}
      {findings.length > 0 && <FindingList findings={findings} />}
      {dismissed && (
        <Button look="quiet small" onPress={() => commit(msg('checks.undismiss'), undismissAll)}>
          {t('checks.undismiss')}
        </Button>
      )}
      <h3>{t('checks.checklist')}</h3>
      <ol className="checklist" aria-label={t('checks.checklist')}>
        {CHECKLIST.map((item) => (
          <li key={item.key}>
            <Verdict findings={findingsUnder(item, findings)} />
            {t(`checklist.${item.key}`)}
          </li>
        ))}
        <PosesItem />
      </ol>
    </div>
  );
}

function Verdict({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  const shared = { size: 16, role: 'img' };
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
