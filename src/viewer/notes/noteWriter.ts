import { clamp } from 'es-toolkit';
import { CELL } from '../../atlas/grid';
import { cellName } from '../../atlas/rows';
import { pinPlace } from '../../browser/pinPlace';
import { say, t } from '../../messages';
import { centreOf } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { MOST_NOTE_CHARACTERS } from '../../share/notesText';
import { button, element } from '../element';
import type { Stage } from '../stage';
import type { Notebook, WrittenNote } from './notebook';

// Pins on the paused frame, and the box that a note is written in.

const NUDGE_PX = 4;
const NUDGES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -NUDGE_PX, y: 0 },
  ArrowRight: { x: NUDGE_PX, y: 0 },
  ArrowUp: { x: 0, y: -NUDGE_PX },
  ArrowDown: { x: 0, y: NUDGE_PX },
};

const inCell = ({ x, y }: Point): Point => ({
  x: clamp(Math.floor(x), 0, CELL.width - 1),
  y: clamp(Math.floor(y), 0, CELL.height - 1),
});

export function noteWriter(
  stage: Stage,
  notebook: Notebook,
  onSend: () => void,
): { element: HTMLElement; edit: (note: WrittenNote) => void } {
  let open: WrittenNote | null = null;

  const hint = element('span', { class: 'muted' });
  const send = button({ class: 'button primary' }, onSend);
  const invitation = element(
    'div',
    { class: 'invitation' },
    hint,
    button({}, () => pinAt(centreOf(CELL)), t('notes.add')),
    send,
  );
  const place = element('span');
  const text = element('textarea', {
    rows: 2,
    maxlength: MOST_NOTE_CHARACTERS,
    'aria-label': t('notes.text'),
    placeholder: t('notes.prompt'),
  });
  const remove = (): void => {
    if (open) notebook.remove(open);
    turnTo(null);
  };
  const finish = (): void => {
    turnTo(null);
    invitation.querySelector('button')?.focus();
  };
  const form = element(
    'div',
    { class: 'note-form' },
    text,
    element(
      'div',
      {},
      place,
      button({ class: 'button quiet' }, remove, t('notes.delete')),
      button({ class: 'button primary' }, finish, t('notes.done')),
    ),
  );
  const pins = element('div');
  stage.frame.append(pins);

  /** A note that was left blank is no note. */
  function turnTo(note: WrittenNote | null): void {
    if (open && open !== note && open.text.trim() === '') notebook.remove(open);
    open = note;
    text.value = note?.text ?? '';
    draw();
  }

  function edit(note: WrittenNote): void {
    stage.pause(note.cell);
    turnTo(note);
    stage.frame.scrollIntoView({ block: 'nearest' });
    text.focus();
  }

  function pinAt(spot: Point): void {
    stage.pause(stage.pausedCell() ?? undefined);
    // Until something is written, a second tap only corrects the first.
    if (open?.text.trim() === '') notebook.change(open, inCell(spot));
    edit(open?.text.trim() === '' ? open : notebook.add(stage.pausedCell() ?? 0, inCell(spot)));
  }

  function pin(note: WrittenNote): HTMLElement {
    const number = notebook.notes.indexOf(note) + 1;
    const made = button(
      {
        class: 'pin',
        'data-number': number,
        'aria-label': t('notes.pin', { number }),
        'aria-pressed': note === open,
      },
      () => edit(note),
      String(number),
    );
    Object.assign(made.style, pinPlace(note));
    made.addEventListener('keydown', (event) => {
      const by = NUDGES[event.key];
      if (!by) return;
      event.preventDefault();
      notebook.change(note, inCell({ x: note.x + by.x, y: note.y + by.y }));
      pins.querySelector<HTMLElement>(`[data-number="${number}"]`)?.focus();
    });
    return made;
  }

  function draw(): void {
    const cell = stage.pausedCell();
    pins.replaceChildren(...notebook.notes.filter((note) => note.cell === cell).map(pin));
    stage.frame.dataset.paused = String(cell !== null);
    hint.textContent = t(cell === null ? 'notes.pauseFirst' : 'notes.tap');
    send.textContent = t('notes.sendCount', { count: notebook.written.length });
    [invitation.hidden, form.hidden, send.hidden] = [!!open, !open, notebook.written.length === 0];
    if (open) place.textContent = say(cellName(notebook.showing.pet, open.cell));
  }

  stage.frame.querySelector('canvas')?.addEventListener('click', ({ clientX, clientY }) => {
    if (stage.pausedCell() === null) return stage.pause();
    const { x, y, width } = stage.frame.getBoundingClientRect();
    pinAt({ x: ((clientX - x) * CELL.width) / width, y: ((clientY - y) * CELL.width) / width });
  });
  text.addEventListener('input', () => open && notebook.change(open, { text: text.value }));
  text.addEventListener('keydown', (event) => {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    finish();
  });
  stage.onMove(() => turnTo(open?.cell === stage.pausedCell() ? open : null));
  notebook.onChange(draw);
  draw();
  return { element: element('div', { class: 'note-writer' }, invitation, form), edit };
}
