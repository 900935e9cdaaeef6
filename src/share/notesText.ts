import { shorten } from '../atlas/edits/details';
import { withNoteIds } from '../atlas/edits/review';
import { CELL, MOST_CELLS } from '../atlas/grid';
import type { ReviewNote } from '../atlas/projectSchema';
import { cellName, type PetRows } from '../atlas/rows';
import { present } from '../helpers/lists';
import { msg, Problem, say } from '../messages';
import { contains } from '../pixels/geometry';

// The text that carries a friend's notes back. People can read it, and it outlasts what chat and mail do to text:
// wrapped or joined lines, quote marks in the margin, and other words around it. See docs/formats.md.

const NOTES_VERSION = 2;
export const MOST_NOTE_CHARACTERS = 1000;

interface SentNotes {
  readonly petName: string;
  readonly notes: readonly ReviewNote[];
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
/** What a person writes can never be taken for a tag. */
const escaped = (text: string): string => oneLine(text).replace(/[\\[]/g, '\\$&');
/** So what follows a bare bracket is not theirs: it is half a tag, or a chat's time stamp. */
const unescaped = (text: string): string =>
  oneLine(/^(?:\\.?|[^\\[])*/.exec(text)?.[0] ?? '').replace(/\\([\\[])/g, '$1');

/** The notes are all by one author. */
export function formatNotes({ petName, notes }: SentNotes, pet: Pick<PetRows, 'layout' | 'extras'>): string {
  const author = escaped(notes.at(0)?.author ?? '');
  const lines = notes.map(({ id, revision, cell, x, y, stamp, text }) => {
    const place = [cell, Math.round(x), Math.round(y), ...present([stamp])].join('/');
    // An extra action's name must not break the tag.
    const name = shorten(oneLine(say(cellName(pet, cell)).replace(/[[\]=\\]/g, ' ')), 50);
    return `[${name} = ${place} #${id}.${revision}] ${escaped(text)}`;
  });
  return present([
    `[Petsmith notes ${NOTES_VERSION}] ${escaped(petName)}`,
    !!author && `[from] ${author}`,
    ...lines,
    `[end ${notes.length}]`,
  ]).join('\n');
}

/** An escaped character, which is passed over, or a tag. A wrapped line may have left a space anywhere in one. */
const TAG =
  /\\.|\[ ?(?:Petsmith ?notes ?(?<version>\d+)|(?<from>from)|end ?(?<count>\d+)|[^[\]=]{0,60}=(?<place>(?:[\d ]+\/){2}[\d ]+(?:\/[a-z\d ]{1,18})?)(?:#(?<id>[a-z\d -]{1,40})\.(?<revision>[\d ]{1,9}))?) ?\]/g;

/** Undoes what mail and chat do: quote marks, wrapping, unseen characters, and tags set in full-width signs. */
const tidied = (text: string): string =>
  oneLine(text.replace(/[\u200b\u2060\ufeff]/g, '').replace(/^[ \t]*(?:>[ \t]*)+/gm, '')).replace(
    /［[^［］]{1,100}］/g,
    (wide) => (tagsIn(wide.normalize('NFKC')).length > 0 ? wide.normalize('NFKC') : wide),
  );

const unspaced = (text: string): string => text.replaceAll(' ', '');

const tagsIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(TAG)].filter(([tag]) => tag.startsWith('['));

export function holdsNotes(text: string): boolean {
  const tags = tagsIn(tidied(text));
  const has = (part: string): boolean => tags.some(({ groups }) => groups?.[part]);
  return has('version') || (has('place') && has('count'));
}

/** Each message of notes in the text. `isWhole` is false for one that has lost some on the way. One that has lost its first line has no `petName`. */
export function parseNotes(given: string): (SentNotes & { readonly isWhole: boolean })[] {
  const text = tidied(given);
  const tags = tagsIn(text);
  const messages: {
    petName: string;
    notes: (Omit<ReviewNote, 'id' | 'revision'> & Partial<ReviewNote>)[];
    isWhole: boolean;
  }[] = [];
  let [author, isOpen] = ['', false];
  tags.forEach((tag, at) => {
    const {
      version,
      from,
      count,
      place = '',
      id,
      revision = '',
    } = tag.groups as Partial<Record<string, string>>;
    const words = unescaped(text.slice(tag.index + tag[0].length, tags.at(at + 1)?.index));
    if (Number(version) > NOTES_VERSION) throw new Problem(msg('notes.newer'));
    if (version || (!isOpen && !count)) {
      messages.push({ petName: version ? words : '', notes: [], isWhole: false });
      [author, isOpen] = ['', true];
    }
    const message = messages.at(-1);
    if (!message || !isOpen || version) return;
    const [cell, x, y, stamp] = unspaced(place).split('/');
    const spot = { x: Number(x), y: Number(y) };
    if (from) author = words;
    else if (count) [message.isWhole, isOpen] = [Number(count) === message.notes.length, false];
    else if (Number(cell) < MOST_CELLS && contains(CELL, spot))
      message.notes.push({
        cell: Number(cell),
        ...spot,
        text: words,
        author,
        ...(stamp && { stamp }),
        ...(id && { id: unspaced(id), revision: Number(unspaced(revision)) }),
      });
  });
  return messages.map(({ notes, ...message }) => ({
    ...message,
    notes: withNoteIds(notes).map((named, at) => ({ ...named, ...notes[at] })),
  }));
}
