import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOfAction } from '../../atlas/actions';
import { confirmPoses } from '../../atlas/edits/details';
import { present } from '../../helpers/lists';
import { portable } from '../../hosts/targets/portable';
import { SAFE_FIXES } from '../../lint/applyFixes';
import { CHECKLIST, findingsUnder } from '../../lint/checklist';
import { undismissAll } from '../../lint/dismissal';
import { isError, isFault, type Finding } from '../../lint/finding';
import { msg, t } from '../../messages';
import { perform } from '../commands/dispatch';
import { LoopingRow } from '../preview/LoopingRow';
import { commit, useProject } from '../state/document';
import { useFindings, useRendered } from '../state/rendered';
import { openRepair } from '../state/view';
import { Button } from '../ui/Button';
import { FindingList } from './FindingList';
import { fixAll, useProofs } from './fixing';
import { pointAt } from './pointAt';
import './checks.css';

export function Checks(): ReactNode {
  const judged = useRendered((rendered) => rendered.judged);
  const findings = useFindings();
  const { dismissed } = useProject();
  const proofOf = useProofs(judged?.project, findings, portable);
  const fixes = present(findings.filter(isFault).map((finding) => proofOf(finding)?.fix));
  const toReview = findings.find((finding) => !proofOf(finding)?.fix?.safe && finding.cells.length > 0);
  return (
    <div className="checks">
      {(fixes.length > 0 || toReview) && (
        <div className="button-row">
          {fixes.some(({ safe }) => !safe) && (
            <Button look="small" icon={WandSparkles} onPress={() => openRepair(['all'])}>
              {t('command.repair')}
            </Button>
          )}
          {fixes.length > 0 && fixes.every(({ safe }) => safe) && (
            <Button
              look="small"
              icon={WandSparkles}
              onPress={() => perform(() => fixAll(msg('checks.fixAll'), SAFE_FIXES))}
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
      {judged && findings.length > 0 && <FindingList project={judged.project} findings={findings} />}
      {judged && findings.length === 0 && <p className="muted">{t('checks.clean')}</p>}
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
