import { rowOf } from '../../../atlas/grid';
import type { Finding, RuleId } from '../../../lint/finding';
import type { Editor } from '../editor';

/** Findings that are mended in the pet's details, or in its behaviour on the stage. */
const IN_DETAILS: readonly RuleId[] = ['invalid-id', 'details-text', 'submission-missing'];
const IN_BEHAVIOUR: readonly RuleId[] = ['unknown-state', 'state-row'];

export const keyOfFinding = ({ rule, cells, message }: Finding): string =>
  `${rule} ${cells[0] ?? JSON.stringify(message)}`;

/** Selects its cells, outlines its pixels, and plays the row from just before it. */
export function pointAt(editor: Editor, finding: Finding): void {
  const { cells, rule } = finding;
  editor.view.set({
    dialog: IN_BEHAVIOUR.includes(rule) ? 'behaviour' : null,
    shownFinding: keyOfFinding(finding),
  });
  editor.view.showTab('checks');
  if (IN_DETAILS.includes(rule)) editor.view.inspect([]);
  if (cells.length === 0) return;
  editor.camera.revealCell(cells[0]);
  editor.view.selectCells(cells);
  editor.view.showRow(rowOf(cells[0]));
  if (rule === 'unsure-cut')
    editor.view.openDialog(editor.project.cells[cells[0]]?.art.page === undefined ? 'cuts' : 'loop');
  if (!editor.host.prefersStillness()) editor.view.set({ isPlaying: true });
}
