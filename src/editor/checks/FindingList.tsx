import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../lint/rule';
import { say, t } from '../../messages';
import { revealCell } from '../sheet/camera';
import { commit } from '../state/document';
import { selectCells, useView } from '../state/view';
import { Button } from '../ui/Button';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };
const ABOUT_BEHAVIOUR = ['unknown-state', 'state-row'];
const ABOUT_DETAILS = ['invalid-id', 'details-text', 'submission-missing'];

function pointAt({ cells, rule }: Finding): void {
  useView.setState({
    dialog: null,
    ...(ABOUT_DETAILS.includes(rule) && { tab: 'details' }),
    ...(ABOUT_BEHAVIOUR.includes(rule) && { tab: 'behaviour' }),
  });
  if (cells.length > 0) revealCell(cells[0]);
  selectCells(cells);
}

export function FindingList({ findings }: { readonly findings: readonly Finding[] }): ReactNode {
  return (
    <ul className="findings" aria-label={t('checks.findings')}>
      {findings.map((finding, at) => {
        const { severity, message, fix } = finding;
        const Icon = ICONS[severity];
        return (
          <li key={at} data-tone={severity}>
            <button type="button" onClick={() => pointAt(finding)}>
              <Icon size={15} role="img" aria-label={t(`severity.${severity}`)} />
              {say(message)}
            </button>
            {fix && (
              <Button look="small" onPress={() => commit(fix.label, fix.edit)}>
                {say(fix.label)}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
