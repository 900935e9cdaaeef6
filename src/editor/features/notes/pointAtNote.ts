import { create } from 'zustand';
import { isCellOf, rowOf } from '../../../atlas/grid';
import type { ReviewNote } from '../../../atlas/projectSchema';
import { stepsOfRow } from '../../../atlas/timing';
import { revealCell } from '../../model/camera';
import { currentProject } from '../../model/document';
import { selectCells, showTab, usePlayhead, useView } from '../../model/view';

/** The note that is being looked at. */
export const useShownNote = create<ReviewNote | null>(() => null);

/** Selects its frame, and holds the preview on it. */
export function pointAtNote(note: ReviewNote): void {
  const { layout, tracks } = currentProject();
  useShownNote.setState(note, true);
  showTab('notes');
  if (!isCellOf(layout, note.cell)) return;

  const row = rowOf(note.cell);
  revealCell(note.cell);
  selectCells([note.cell]);
  const position = stepsOfRow(row, tracks).findIndex(({ cell }) => cell === note.cell);
  if (position < 0) return;
  useView.setState({ isPlaying: false });
  usePlayhead.setState(position);
}
