import { Share2, Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { removeReviewNotes, tickReviewNote } from '../../../atlas/edits/review';
import type { ReviewNote } from '../../../atlas/projectSchema';
import { cellName } from '../../../atlas/rows';
import { stampOfCell } from '../../../atlas/stamps';
import { pinPlace } from '../../../browser/pinPlace';
import { msg, say, t } from '../../../messages';
import { pointAtNote } from '../../model/verbs/pointAtNote';
import { editor } from '../../page/editor';
import { usePetRows, useProject, useRendered, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { Button, IconButton } from '../../ui/Button';
import { focusWhenShown } from '../../ui/focusWhenShown';
import './notes.css';

/** The button may go with them, so focus moves on to the panel's tab. */
function remove(notes: readonly ReviewNote[]): void {
  editor.commit(msg('edit.removeNotes'), removeReviewNotes(notes));
  focusWhenShown(() =>
    document.activeElement === document.body
      ? document.querySelector('.side-tabs [aria-selected=true]')
      : null,
  );
}

export function NoteList(): ReactNode {
  const { reviewNotes: notes = [] } = useProject();
  const done = notes.filter(({ isDone }) => isDone);
  return (
    <div className="form">
      <ol className="note-list" aria-label={t('notes.title')}>
        {notes.map((note, at) => (
          <NoteItem key={note.id} note={note} number={at + 1} />
        ))}
      </ol>
      <div className="button-row">
        <Button look="small" onPress={() => editor.view.openDialog('notes')}>
          {t('command.addNotes')}
        </Button>
        {done.length > 0 && (
          <Button look="small" onPress={() => remove(done)}>
            {t('notes.clearDone')}
          </Button>
        )}
        {done.length > 0 && (
          <Button look="small" icon={Share2} onPress={() => editor.view.openDialog('shareAgain')}>
            {t('notes.shareAgain')}
          </Button>
        )}
      </div>
    </div>
  );
}

function NoteItem({ note, number }: { readonly note: ReviewNote; readonly number: number }): ReactNode {
  const { cell, text, author, stamp, isDone = false } = note;
  const isShown = useView(({ shownNote }) => shownNote === note);
  const art = useRendered(({ cells }) => cells[cell]);
  const hasChanged = useRendered(({ project }) => !!project) && stamp !== stampOfCell(art);
  const pet = usePetRows();
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isShown) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isShown]);

  return (
    <li ref={item} data-shown={isShown} data-done={isDone}>
      <input
        type="checkbox"
        aria-label={t('notes.tick', { number })}
        checked={isDone}
        onChange={({ target }) => editor.commit(msg('edit.tickNote'), tickReviewNote(note, target.checked))}
      />
      <button type="button" onClick={() => pointAtNote(editor, note)}>
        <span className="note-art">
          <CellCanvas cell={art} data-backdrop="chosen" />
          <span className="note-spot" style={pinPlace(note)} />
        </span>
        <span className="note-words">
          <span className="field-hint">
            <strong>
              {number}. {say(cellName(pet, cell))}
            </strong>{' '}
            {author && `· ${author}`}
          </span>
          <span className="note-text">{text}</span>
          {hasChanged && (
            <span className="note-changed" data-tone={stamp && 'warning'}>
              {t(stamp ? 'notes.changed' : 'notes.unsure')}
            </span>
          )}
        </span>
      </button>
      <IconButton icon={Trash2} label={t('notes.remove', { number })} onPress={() => remove([note])} />
    </li>
  );
}
