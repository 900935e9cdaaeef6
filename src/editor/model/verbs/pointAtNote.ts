import { rowOf } from '../../../atlas/grid';
import type { ReviewNote } from '../../../atlas/projectSchema';
import { hasCell } from '../../../atlas/rows';
import { stepsOfRow } from '../../../atlas/timing';
import type { Editor } from '../editor';

/** Selects its frame, and holds the preview on it. */
export function pointAtNote(editor: Editor, note: ReviewNote): void {
  const { project } = editor;
  editor.view.set({ shownNote: note });
  editor.view.showTab('notes');
  if (!hasCell(project, note.cell)) return;

  const row = rowOf(note.cell);
  editor.camera.revealCell(note.cell);
  editor.view.selectCells([note.cell]);
  const position = stepsOfRow(project, row).findIndex(({ cell }) => cell === note.cell);
  if (position < 0) return;
  editor.view.set({ isPlaying: false });
  editor.view.playhead.set(position);
}
