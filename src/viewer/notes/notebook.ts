import { attempt, difference } from 'es-toolkit';
import type { Point } from '../../pixels/pixels';
import { formatNotes, parseNotes } from '../../share/notesText';
import type { Showing } from '../viewedPet';

export interface WrittenNote {
  readonly id: string;
  revision: number;
  readonly cell: number;
  x: number;
  y: number;
  text: string;
  stamp?: string;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** A visitor's notes on one version of a pet. They are kept as they are typed, so a reload loses none, and every tab has them all. */
export class Notebook {
  notes: WrittenNote[] = [];
  author = '';
  private readonly key: string;
  private readonly listeners: (() => void)[] = [];

  constructor(readonly showing: Showing) {
    this.key = `petsmith.notes.${showing.key}`;
    this.takeStored();
    addEventListener('storage', ({ key }) => key === this.key && this.takeStored());
    // A file that was opened from a chat may be given no storage.
    addEventListener('beforeunload', (event) => {
      if (this.written.length > 0 && !this.stored) event.preventDefault();
    });
  }

  /** Those that say something. */
  get written(): WrittenNote[] {
    return this.notes.filter(({ text }) => text.trim() !== '');
  }

  /** What is sent back to the artist. */
  get message(): string {
    const { details, pet } = this.showing;
    const notes = this.written.map((note) => ({ ...note, author: this.author }));
    return formatNotes({ petName: details.displayName, notes }, pet);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  add(cell: number, spot: Point): WrittenNote {
    const note: WrittenNote = { id: newId(), revision: 0, cell, ...spot, text: '' };
    this.notes.push(note);
    void this.showing.stampOf(cell).then((stamp) => this.change(note, { stamp }));
    return note;
  }

  change(note: WrittenNote, change: Partial<WrittenNote>): void {
    Object.assign(note, change, { revision: note.revision + 1 });
    this.changed();
  }

  remove(note: WrittenNote): void {
    this.notes = this.notes.filter((each) => each !== note);
    this.changed();
  }

  sign(author: string): void {
    this.author = author;
    this.changed();
  }

  private get stored(): string {
    return attempt(() => localStorage.getItem(this.key))[1] ?? '';
  }

  /** A note that is still here stays the same object, as it may be open. */
  private takeStored(): void {
    const kept = attempt(() => parseNotes(this.stored).at(0)?.notes)[1] ?? [];
    const blank = difference(this.notes, this.written);
    const known = this.written;
    const notes = kept.map((note): WrittenNote =>
      Object.assign(known.find(({ id }) => id === note.id) ?? {}, note),
    );
    this.notes = [...notes, ...blank];
    this.author = kept.at(0)?.author ?? this.author;
    for (const listener of this.listeners) listener();
  }

  private changed(): void {
    attempt(() => localStorage.setItem(this.key, this.written.length > 0 ? this.message : ''));
    for (const listener of this.listeners) listener();
  }
}
