import { rowOf } from '../../../atlas/grid';
import { prefersStillness } from '../../../browser/playback';
import type { Finding, RuleId } from '../../../lint/finding';
import { revealCell } from '../../model/camera';
import { currentProject } from '../../model/document';
import { inspect, openDialog, selectCells, showRow, showTab, useView } from '../../model/view';

/** Findings that are mended in the pet's details, or in its behaviour on the stage. */
const IN_DETAILS: readonly RuleId[] = ['invalid-id', 'details-text', 'submission-missing'];
const IN_BEHAVIOUR: readonly RuleId[] = ['unknown-state', 'state-row'];

export const keyOfFinding = ({ rule, cells, message }: Finding): string =>
  `${rule} ${cells[0] ?? JSON.stringify(message)}`;

/** Selects its cells, outlines its pixels, and plays the row from just before it. */
export function pointAt(finding: Finding): void {
  const { cells, rule } = finding;
  useView.setState({
    dialog: IN_BEHAVIOUR.includes(rule) ? 'behaviour' : null,
    shownFinding: keyOfFinding(finding),
  });
  showTab('checks');
  if (IN_DETAILS.includes(rule)) inspect([]);
  if (cells.length === 0) return;
  revealCell(cells[0]);
  selectCells(cells);
  showRow(rowOf(cells[0]));
  if (rule === 'unsure-cut')
    openDialog(currentProject().cells[cells[0]]?.art.page === undefined ? 'cuts' : 'loop');
  if (!prefersStillness()) useView.setState({ isPlaying: true });
}
