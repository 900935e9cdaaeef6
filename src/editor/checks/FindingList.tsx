import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOf } from '../../atlas/grid';
import type { Edit } from '../../atlas/project';
import { dismiss } from '../../lint/dismissal';
import type { Finding } from '../../lint/rule';
import { msg, say, t, type Message } from '../../messages';
import { prefersStillness } from '../../browser/playback';
import { revealCell } from '../sheet/camera';
import { commit } from '../state/document';
import { selectCells, showRow, useView, type SideTab } from '../state/view';
import { Button } from '../ui/Button';
import { BeforeAndAfter } from './BeforeAndAfter';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };
const TAB_OF_RULE: Partial<Record<string, SideTab>> = {
  'invalid-id': 'details',
  'details-text': 'details',
  'submission-missing': 'details',
  'unknown-state': 'behaviour',
  'state-row': 'behaviour',
};

export const keyOfFinding = ({ rule, cells, message }: Finding): string =>
  `${rule} ${cells[0] ?? JSON.stringify(message)}`;

/** Selects its cells, outlines its pixels, and plays the row from just before it. */
export function pointAt(finding: Finding): void {
  const { cells, rule } = finding;
  useView.setState(({ tab }) => ({
    dialog: null,
    tab: TAB_OF_RULE[rule] ?? tab,
    shownFinding: keyOfFinding(finding),
  }));
  if (cells.length === 0) return;
  revealCell(cells[0]);
  showRow(rowOf(cells[0]));
  selectCells(cells);
  if (!prefersStillness()) useView.setState({ isPlaying: true });
}

export function FindingList({
  findings,
  isPlain,
}: {
  readonly findings: readonly Finding[];
  readonly isPlain?: boolean;
}): ReactNode {
  const shown = useView((view) => view.shownFinding);
  return (
    <ul className="findings" aria-label={t('checks.findings')}>
      {findings.map((finding, at) => {
        const { severity, message, fix, rule } = finding;
        const [Icon, isOpen] = [ICONS[severity], !isPlain && shown === keyOfFinding(finding)];
        const offersFix = fix && (isOpen || fix.safe || severity === 'error');
        return (
          <li
            key={at}
            data-tone={severity}
            ref={(item) => void (isOpen && item?.scrollIntoView({ block: 'nearest' }))}
          >
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => (isOpen ? useView.setState({ shownFinding: null }) : pointAt(finding))}
            >
              <Icon size={15} role="img" aria-label={t(`severity.${severity}`)} />
              {say(message)}
            </button>
            {isOpen && finding.cells.length > 0 && <BeforeAndAfter finding={finding} />}
            {(offersFix || isOpen) && (
              <div className="button-row">
                {offersFix && (
                  <Button look="small" onPress={() => settle(finding, findings, fix.label, fix.edit)}>
                    {say(fix.label)}
                  </Button>
                )}
                {isOpen && severity !== 'error' && (
                  <Button
                    look="quiet small"
                    onPress={() => settle(finding, findings, msg('checks.dismiss'), dismiss(finding))}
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
          </li>
        );
      })}
    </ul>
  );
}

/** A finding that was under review hands on to the next. */
function settle(finding: Finding, findings: readonly Finding[], label: Message, edit: Edit): void {
  commit(label, edit);
  if (useView.getState().shownFinding !== keyOfFinding(finding)) return;
  const next = findings.slice(findings.indexOf(finding) + 1).find(({ cells }) => cells.length > 0);
  if (next) pointAt(next);
  else useView.setState({ shownFinding: null });
}
