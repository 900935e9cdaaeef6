import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { rowOf } from '../../atlas/grid';
import type { Edit } from '../../atlas/project';
import { prefersStillness } from '../../browser/playback';
import { dismiss } from '../../lint/dismissal';
import type { Finding, RuleId } from '../../lint/finding';
import { msg, say, t, type Message } from '../../messages';
import { perform } from '../commands/dispatch';
import { revealCell } from '../sheet/camera';
import { commit, currentProject, useProject } from '../state/document';
import type { Judged } from '../state/rendered';
import { openDialog, selectCells, showRow, useView, type SideTab } from '../state/view';
import { Button } from '../ui/Button';
import { BeforeAndAfter } from './BeforeAndAfter';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };
const TAB_OF_RULE: Partial<Record<RuleId, SideTab>> = {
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
  if (rule === 'unsure-cut')
    openDialog(currentProject().cells[cells[0]]?.art.page === undefined ? 'cuts' : 'loop');
  if (!prefersStillness()) useView.setState({ isPlaying: true });
}

export function FindingList({
  judged,
  isPlain,
}: {
  readonly judged: Judged;
  readonly isPlain?: boolean;
}): ReactNode {
  const shown = useView((view) => view.shownFinding);
  const { findings } = judged;
  const isStale = useProject() !== judged.project;
  return (
    <ul className="findings" aria-label={t('checks.findings')} aria-busy={isStale}>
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
            {isOpen && finding.cells.length > 0 && (
              <BeforeAndAfter finding={finding} project={judged.project} />
            )}
            {(offersFix || isOpen) && (
              <div className="button-row">
                {offersFix && (
                  <Button
                    look="small"
                    isDisabled={isStale}
                    onPress={() => perform(() => settle(finding, judged, fix.label, fix.edit))}
                  >
                    {say(fix.label)}
                  </Button>
                )}
                {isOpen && severity !== 'error' && (
                  <Button
                    look="quiet small"
                    isDisabled={isStale}
                    onPress={() =>
                      perform(() => settle(finding, judged, msg('checks.dismiss'), dismiss(finding)))
                    }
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
function settle(finding: Finding, { project, findings }: Judged, label: Message, edit: Edit): void {
  if (currentProject() !== project) return;
  commit(label, edit);
  if (useView.getState().shownFinding !== keyOfFinding(finding)) return;
  const next = findings.slice(findings.indexOf(finding) + 1).find(({ cells }) => cells.length > 0);
  if (next) pointAt(next);
  else useView.setState({ shownFinding: null });
}
