import { CircleAlert, CircleCheck, CircleDashed, CircleMinus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOfAction } from '../../../atlas/actions';
import { arePosesConfirmed, confirmPoses } from '../../../atlas/artMarks';
import { CHECKLIST, standingOf } from '../../../lint/checklist';
import type { Linted } from '../../../lint/finding';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { LoopingRow } from '../../parts/LoopingRow';

/** The producer checklist. It folds to one line while nothing fails. `linted` is null until it is known. */
export function Checklist({ linted }: { readonly linted: Linted | null }): ReactNode {
  const isConfirmed = arePosesConfirmed(useProject());
  const overall =
    linted &&
    standingOf(
      CHECKLIST.flatMap(({ rules }) => rules),
      linted,
    );
  const hasFaults = overall === 'error' || overall === 'warning';
  return (
    <details key={String(hasFaults)} className="fold" open={hasFaults}>
      <summary>
        <Verdict standing={overall === 'passed' && !isConfirmed ? 'unconfirmed' : overall} />
        {t('checks.checklist')}
      </summary>
      <ol className="checklist" aria-label={t('checks.checklist')}>
        {CHECKLIST.map(({ key, rules }) => (
          <li key={key}>
            <Verdict standing={linted && standingOf(rules, linted)} />
            {t(`checklist.${key}`)}
          </li>
        ))}
        <PosesItem isConfirmed={isConfirmed} />
      </ol>
    </details>
  );
}

const VERDICTS = {
  pending: [CircleDashed, 'note', 'checks.pending'],
  unconfirmed: [CircleDashed, 'note', 'checks.unconfirmed'],
  error: [CircleAlert, 'error', 'severity.error'],
  warning: [TriangleAlert, 'warning', 'severity.warning'],
  dismissed: [CircleMinus, 'warning', 'checks.onlyDismissed'],
  passed: [CircleCheck, 'accent', 'checks.passed'],
} as const;

function Verdict({ standing }: { readonly standing: keyof typeof VERDICTS | null }): ReactNode {
  const [Icon, tone, label] = VERDICTS[standing ?? 'pending'];
  return (
    <Icon size={16} role="img" data-tone={tone} aria-label={t(label)}>
      <title>{t(label)}</title>
    </Icon>
  );
}

/** No rule can tell what a pose means, so this one is put to the artist. */
function PosesItem({ isConfirmed }: { readonly isConfirmed: boolean }): ReactNode {
  return (
    <li className="poses">
      <label>
        <input
          type="checkbox"
          checked={isConfirmed}
          onChange={({ target }) => editor.commit(msg('edit.poses'), confirmPoses(target.checked))}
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
