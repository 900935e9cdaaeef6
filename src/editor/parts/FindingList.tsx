import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Edit, Project } from '../../atlas/project';
import { groupBy } from '../../helpers/lists';
import type { Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import type { Finding, RuleId } from '../../lint/finding';
import { t, type Message } from '../../messages';
import { keyOfFinding, pointAt } from '../model/verbs/pointAt';
import { editor } from '../page/editor';
import { useProject, useView } from '../page/hooks';
import { Button } from '../ui/Button';
import { FindingItem } from './FindingItem';
import { useProofs } from './useProofs';
import './findings.css';

interface Props {
  /** The project that the findings are true of. */
  readonly project: Project;
  readonly findings: readonly Finding[];
  readonly target?: Target;
  /** In a dialog, where nothing opens. */
  readonly isPlain?: boolean;
}

/** One card for each rule. */
export function FindingList({ project, findings, target = portable, isPlain }: Props): ReactNode {
  const shown = useView((view) => view.shownFinding);
  const proofOf = useProofs(project, findings, target);
  const isStale = useProject() !== project;
  const [unfolded, setUnfolded] = useState<readonly RuleId[]>([]);
  const isOpen = (finding: Finding): boolean => !isPlain && shown === keyOfFinding(finding);

  /** A finding that was under review hands on to the next. */
  function settle(finding: Finding, label: Message, edit: Edit): void {
    if (editor.project !== project) return;
    editor.commit(label, edit);
    if (!isOpen(finding)) return;
    const next = findings.slice(findings.indexOf(finding) + 1).find(({ cells }) => cells.length > 0);
    if (next) pointAt(editor, next);
    else editor.view.set({ shownFinding: null });
  }

  return (
    <ul
      className="findings"
      aria-label={t('checks.findings')}
      aria-busy={isStale || !findings.every(proofOf)}
    >
      {[...groupBy(findings, ({ rule }) => rule)].map(([rule, all]) => {
        const isFolded = !isPlain && all.length > 1 && !unfolded.includes(rule) && !all.some(isOpen);
        const fixable = all.filter((finding) => proofOf(finding)?.fix);
        return (
          <li key={rule} data-tone={all[0].severity}>
            {(isFolded ? all.slice(0, 1) : all).map((finding, at) => (
              <FindingItem
                key={at}
                {...{ finding, project, isStale }}
                proof={proofOf(finding)}
                isOpen={isOpen(finding)}
                onSettle={(label, edit) => editor.perform(() => settle(finding, label, edit))}
              />
            ))}
            {!isPlain && all.length > 1 && (
              <div className="button-row">
                {isFolded && (
                  <Button
                    look="quiet small"
                    icon={ChevronDown}
                    onPress={() => setUnfolded([...unfolded, rule])}
                  >
                    {t('checks.more', { count: all.length - 1 })}
                  </Button>
                )}
                {fixable.length > 1 && (
                  <Button
                    look="quiet small"
                    isDisabled={isStale}
                    onPress={() => editor.view.openRepair([rule])}
                  >
                    {t('checks.fixThese')}
                  </Button>
                )}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
