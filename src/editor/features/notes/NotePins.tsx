import type { ReactNode } from 'react';
import { isCellOf } from '../../../atlas/grid';
import { t } from '../../../messages';
import { useCamera } from '../../model/camera';
import { useProject } from '../../model/document';
import { onScreen } from '../../model/held';
import { pointAtNote, useShownNote } from './pointAtNote';
import './notes.css';

/** The notes that are not ticked off, over the sheet. */
export function NotePins(): ReactNode {
  const [{ reviewNotes = [], layout }, camera, shown] = [useProject(), useCamera(), useShownNote()];
  return (
    // In an opened frame, a pin must not catch the brush.
    <div className="note-pins" inert={camera.openedCell !== null}>
      {reviewNotes.map((note, at) => {
        if (note.isDone || !isCellOf(layout, note.cell)) return null;
        const { x: left, y: top } = onScreen(note.cell, { x: note.x + 0.5, y: note.y + 0.5 }, camera);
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
            onClick={() => pointAtNote(note)}
          >
            {at + 1}
          </button>
        );
      })}
    </div>
  );
}
