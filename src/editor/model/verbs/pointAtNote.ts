import { isCellOf, rowOf } from '../../../atlas/grid';
import type { ReviewNote } from '../../../atlas/projectSchema';
import { stepsOfRow } from '../../../atlas/timing';
import type { Editor } from '../editor';

/** Selects its frame, and holds the preview on it. */
export function pointAtNote(editor: Editor, note: ReviewNote): void {
  const { layout, tracks } = editor.project;
  editor.view.set({ shownNote: note });
  editor.view.showTab('notes');
  if (!isCellOf(layout, note.cell)) return;

  const row = rowOf(note.cell);
  editor.camera.revealCell(note.cell);
  editor.view.selectCells([note.cell]);
  const position = stepsOfRow(row, tracks).findIndex(({ cell }) => cell === note.cell);
  if (position < 0) return;
  editor.view.set({ isPlaying: false });
  editor.view.playhead.set(position);
}
