import type { ReactNode } from 'react';
import { NO_FIT } from '../../../atlas/fit';
import { hasCell } from '../../../atlas/rows';
import { t } from '../../../messages';
import { onScreen } from '../../model/camera';
import { pointAtNote } from '../../model/verbs/pointAtNote';
import { editor } from '../../page/editor';
import { useCamera, useProject, useView } from '../../page/hooks';
import './notes.css';

/** The notes that are not ticked off, over the sheet. */
export function NotePins(): ReactNode {
  const [{ reviewNotes = [], ...pet }, camera, shown] = [
    useProject(),
    useCamera(),
    useView((view) => view.shownNote),
  ];
  return (
    // In an opened frame, a pin must not catch the brush.
    <div className="note-pins" inert={camera.openedCell !== null}>
      {reviewNotes.map((note, at) => {
        if (note.isDone || !hasCell(pet, note.cell)) return null;
        const { x: left, y: top } = onScreen(
          note.cell,
          { x: note.x + 0.5, y: note.y + 0.5 },
          { ...camera, fit: NO_FIT },
        );
        return (
          <button
            key={note.id}
            type="button"
            className="pin"
            style={{ left, top }}
            tabIndex={-1}
            title={note.text}
            aria-label={t('notes.pin', { number: at + 1 })}
            aria-pressed={note === shown}
            onClick={() => pointAtNote(editor, note)}
          >
            {at + 1}
          </button>
        );
      })}
    </div>
  );
}
