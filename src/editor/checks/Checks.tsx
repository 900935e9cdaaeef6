import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOfAction } from '../../atlas/actions';
import { confirmPoses } from '../../atlas/edits/details';
import { CHECKLIST, findingsUnder } from '../../lint/checklist';
import { undismissAll } from '../../lint/dismissal';
import { isError, type Finding } from '../../lint/finding';
import { msg, t } from '../../messages';
import { perform } from '../commands/dispatch';
import { LoopingRow } from '../preview/LoopingRow';
import { commit, useProject } from '../state/document';
import { useRendered } from '../state/rendered';
import { Button } from '../ui/Button';
import { FindingList, pointAt } from './FindingList';
import { fixAll } from './fixing';
import './checks.css';

export function Checks(): ReactNode {
  const judged = useRendered((rendered) => rendered.judged);
  const findings = judged?.findings ?? [];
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
              onPress={() => perform(() => fixAll(msg('checks.fixAll'), ({ fix }) => fix.safe))}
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
      {judged && findings.length > 0 && <FindingList judged={judged} />}
      {dismissed && (
        <Button look="quiet small" onPress={() => commit(msg('checks.undismiss'), undismissAll)}>
          {t('checks.undismiss')}
        </Button>
      )}
      <h3>{t('checks.checklist')}</h3>
      <ol className="checklist" aria-label={t('checks.checklist')}>
        {CHECKLIST.map((item) => (
          <li key={item.key}>
            <Verdict findings={judged && findingsUnder(item, findings)} />
            {t(`checklist.${item.key}`)}
          </li>
        ))}
        <PosesItem />
      </ol>
    </div>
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
