import { attempt } from 'es-toolkit';
import { storedChoice } from '../../browser/storedChoice';
import type { Point } from '../../pixels/pixels';
import { formatNotes, parseNotes } from '../../share/notesText';
import type { Showing } from '../viewedPet';

export interface WrittenNote {
  readonly cell: number;
  x: number;
  y: number;
  text: string;
  stamp?: string;
}

/** A visitor's notes on one version of a pet. They are kept as they are typed, so a reload loses none. */
export class Notebook {
  notes: WrittenNote[] = [];
  private author = '';
  private readonly stored: ReturnType<typeof storedChoice>;
  private readonly listeners: (() => void)[] = [];

  constructor(readonly showing: Showing) {
    this.stored = storedChoice(`notes.${showing.key}`);
    const [, kept] = attempt(() => parseNotes(this.stored.recall() ?? '').at(0)?.notes);
    this.notes = kept?.map((note) => ({ ...note })) ?? [];
    this.author = kept?.at(0)?.author ?? '';
  }

  get signature(): string {
    return this.author;
  }

  /** Those that say something. */
  get written(): WrittenNote[] {
    return this.notes.filter(({ text }) => text.trim() !== '');
  }

  /** What is sent back to the artist. */
  get message(): string {
    const { details, pet } = this.showing;
    const notes = this.written.map((note) => ({ ...note, author: this.author }));
    return formatNotes({ petName: details.displayName, notes }, pet.layout);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  add(cell: number, spot: Point): WrittenNote {
    const note: WrittenNote = { cell, ...spot, text: '' };
    this.notes.push(note);
    void this.showing.stampOf(cell).then((stamp) => this.change(note, { stamp }));
    return note;
  }

  change(note: WrittenNote, change: Partial<WrittenNote>): void {
    Object.assign(note, change);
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

  private changed(): void {
    this.stored.remember(this.written.length > 0 ? this.message : '');
    for (const listener of this.listeners) listener();
  }
}
