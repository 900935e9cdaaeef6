import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { present } from '../../../helpers/lists';
import { portable } from '../../../hosts/targets/portable';
import { undismissAll } from '../../../lint/dismissal';
import { isFault } from '../../../lint/finding';
import { msg, t } from '../../../messages';
import { fixAll } from '../../model/verbs/fixAll';
import { pointAt } from '../../model/verbs/pointAt';
import { editor } from '../../page/editor';
import { useFindings, useRendered } from '../../page/hooks';
import { FindingList } from '../../parts/FindingList';
import { useProofs } from '../../parts/useProofs';
import { Button } from '../../ui/Button';
import { Checklist } from './Checklist';
import { RepairOffer } from './RepairOffer';
import './checks.css';

export function Checks(): ReactNode {
  const judged = useRendered((rendered) => rendered.judged);
  const findings = useFindings();
  const proofOf = useProofs(judged?.project, findings, portable);
  const fixes = present(findings.filter(isFault).map((finding) => proofOf(finding)?.fix));
  // Until a fix is proved, what its rule proposes keeps the offer's place.
  const mayRepair = findings
    .filter(isFault)
    .flatMap((finding) => (proofOf(finding) ? present([proofOf(finding)?.fix]) : (finding.fixes ?? [])))
    .some(({ safe }) => !safe);
  const toReview = findings.find((finding) => !proofOf(finding)?.fix?.safe && finding.cells.length > 0);
  return (
    <div className="checks">
      {judged && mayRepair && <RepairOffer judged={judged} />}
      {(fixes.length > 0 || toReview) && (
        <div className="button-row">
          {fixes.length > 0 && fixes.every(({ safe }) => safe) && (
            <Button
              look="small"
              icon={WandSparkles}
              onPress={() => editor.perform(() => fixAll(editor, msg('checks.fixAll'), { safe: true }))}
            >
              {t('checks.fixAll')}
            </Button>
          )}
          {toReview && (
            <Button look="small" onPress={() => pointAt(editor, toReview)}>
              {t('checks.review')}
            </Button>
          )}
        </div>
      )}
      {judged && findings.length > 0 && <FindingList project={judged.project} findings={findings} />}
      {judged && findings.length === 0 && (
        <p className="muted">{t(judged.dismissed.length > 0 ? 'checks.restDismissed' : 'checks.clean')}</p>
      )}
      {!!judged?.dismissed.length && (
        <Button look="quiet small" onPress={() => editor.commit(msg('checks.undismiss'), undismissAll)}>
          {t('checks.undismiss')}
        </Button>
      )}
      <Checklist linted={judged} />
    </div>
  );
}
