import { noop } from 'es-toolkit';
import { cellName } from '../../atlas/rows';
import { saveFile } from '../../browser/saveFile';
import { say, t } from '../../messages';
import { button, element } from '../element';
import type { Notebook, WrittenNote } from './notebook';

// The visitor's notes so far, and the ways to send them back.

export function noteList(notebook: Notebook, edit: (note: WrittenNote) => void): HTMLElement {
  const { pet, details } = notebook.showing;
  const list = element('ol');
  const author = element('input', { maxlength: 60, autocomplete: 'nickname' });
  const message = element('textarea', { rows: 3, readonly: true, 'aria-label': t('notes.message') });
  const outcome = element('p', { class: 'muted', role: 'status' });

  async function copy(): Promise<void> {
    message.select();
    // A page that was opened from a file may have no clipboard to write to.
    const isCopied = await navigator.clipboard?.writeText(message.value).then(
      () => true,
      () => false,
    );
    outcome.textContent = t(isCopied || document.execCommand('copy') ? 'notes.copied' : 'notes.copyByHand');
  }
  const save = (): void => saveFile(`${details.id}-notes.txt`, message.value, 'text/plain');
  // It rejects when the visitor closes the sheet.
  const send = (): void => void navigator.share({ text: message.value }).catch(noop);

  const section = element(
    'section',
    { class: 'notes', 'aria-label': t('notes.yours') },
    element('h2', {}, t('notes.yours')),
    list,
    element('label', {}, t('notes.author'), author),
    element('p', { class: 'muted' }, t('notes.sendBack')),
    element(
      'div',
      { class: 'offers' },
      button({ class: 'button primary large' }, () => void copy(), t('notes.copy')),
      'share' in navigator && button({ class: 'button large' }, send, t('notes.send')),
      button({ class: 'button large' }, save, t('notes.save')),
    ),
    outcome,
    message,
  );

  function item(note: WrittenNote): HTMLElement {
    const number = element('span', { class: 'pin' }, String(notebook.notes.indexOf(note) + 1));
    const words = element('span', {}, element('strong', {}, say(cellName(pet, note.cell))), ' ', note.text);
    return element(
      'li',
      {},
      button({ class: 'note' }, () => edit(note), number, words),
    );
  }

  function draw(): void {
    section.hidden = notebook.written.length === 0;
    list.replaceChildren(...notebook.written.map(item));
    message.value = notebook.message;
    if (author.value !== notebook.author) author.value = notebook.author;
    outcome.textContent = '';
  }
  author.addEventListener('input', () => notebook.sign(author.value));
  notebook.onChange(draw);
  draw();
  return section;
}
