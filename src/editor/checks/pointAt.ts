import { rowOf } from '../../atlas/grid';
import { prefersStillness } from '../../browser/playback';
import type { Finding, RuleId } from '../../lint/finding';
import { revealCell } from '../sheet/camera';
import { currentProject } from '../state/document';
import { openDialog, selectCells, showRow, useView, type SideTab } from '../state/view';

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
