import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Edit, Project } from '../../atlas/project';
import { dismiss } from '../../lint/dismissal';
import type { Finding } from '../../lint/finding';
import type { Proof } from '../../lint/prove';
import { msg, say, t, type Message } from '../../messages';
import { pointAt } from '../model/verbs/pointAt';
import { editor } from '../page/editor';
import { Button } from '../ui/Button';
import { BeforeAndAfter } from './BeforeAndAfter';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

interface Props {
  readonly finding: Finding;
  readonly project: Project;
  /** Undefined while its fix is being tried. */
  readonly proof: Proof | undefined;
  readonly isOpen: boolean;
  /** The pet has changed since, so the fix no longer fits. */
  readonly isStale: boolean;
  readonly onSettle: (label: Message, edit: Edit) => void;
}

export function FindingItem({ finding, project, proof, isOpen, isStale, onSettle }: Props): ReactNode {
  const { severity, message, rule } = finding;
  const { fix, advice } = proof ?? {};
  const Icon = ICONS[severity];
  const isUnfolded = isOpen || severity === 'error';
  const offersFix = fix && (isUnfolded || fix.safe);
  const item = useRef<HTMLDivElement>(null);
  useEffect(() => void (isOpen && item.current?.scrollIntoView({ block: 'nearest' })), [isOpen, proof]);
  return (
    <div className="finding" ref={item}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? editor.view.set({ shownFinding: null }) : pointAt(editor, finding))}
      >
        <Icon size={15} role="img" aria-label={t(`severity.${severity}`)} />
        {say(message)}
      </button>
      {isOpen && finding.cells.length > 0 && <BeforeAndAfter finding={finding} fix={fix} project={project} />}
      {isUnfolded && advice && <p className="field-hint">{say(advice)}</p>}
      {isOpen && !proof && <p className="field-hint">{t('checks.proving')}</p>}
      {(offersFix || isOpen) && (
        <div className="button-row">
          {offersFix && (
            <Button look="small" isDisabled={isStale} onPress={() => onSettle(fix.label, fix.edit)}>
              {say(fix.label)}
            </Button>
          )}
          {isOpen && severity !== 'error' && (
            <Button
              look="quiet small"
              isDisabled={isStale}
              onPress={() => onSettle(msg('checks.dismiss'), dismiss(finding))}
            >
              {t('checks.dismiss')}
            </Button>
          )}
          {isOpen && (
            <a href={`manual/rules/${rule}.html`} target="_blank" rel="noreferrer">
              {t('checks.about')}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
