import { difference, intersection, isEqual, partition } from 'es-toolkit';
import { checksum } from '../../helpers/checksum';
import type { Edit, Project } from '../project';
import type { ReviewNote, SharedVersion } from '../projectSchema';

// Friends' notes, and the versions that they were shown.

/** Each holds a whole sheet. */
const MOST_SHARED_VERSIONS = 3;

type UnnamedNote = Omit<ReviewNote, 'id' | 'revision'>;

/** Version 1 of the notes has no ids, so there a note is known by its place, its words and its author. */
export function withNoteIds(notes: readonly UnnamedNote[]): ReviewNote[] {
  const marks = notes.map(
    ({ cell, x, y, stamp, text, author }) =>
      `${checksum([cell, x, y, stamp].join() + text)}-${checksum(author)}`,
  );
  const twinsBefore = (at: number): number => marks.slice(0, at).filter((mark) => mark === marks[at]).length;
  return notes.map((note, at) => ({ ...note, id: `${marks[at]}-${twinsBefore(at)}`, revision: 0 }));
}

/** Enough to know a note again, without keeping its words. */
const markOf = ({ id, text }: ReviewNote): string => `${id} ${checksum(text)}`;

/** A version 2 project kept only the first part of the id. */
const isSettled = ({ settledNotes = [] }: Project, note: ReviewNote): boolean =>
  settledNotes.includes(markOf(note)) ||
  (note.revision === 0 && settledNotes.includes(note.id.split('-')[0]));

/** Of one revision, the longer text is the one that was not cut short on its way. */
const isLater = (note: ReviewNote, old: ReviewNote): boolean =>
  note.revision > old.revision || (note.revision === old.revision && note.text.length > old.text.length);

/** It stays ticked, unless it says something new. */
function resent(old: ReviewNote, note: ReviewNote): ReviewNote {
  const author = note.author || old.author;
  if (!isLater(note, old)) return old.author || !author ? old : { ...old, author };
  return { ...note, author, ...(old.isDone && note.text === old.text && { isDone: true }) };
}

/** A friend who adds a note sends the earlier ones again. */
export function addReviewNotes(notes: readonly ReviewNote[]): Edit {
  return (project) => {
    const byId = new Map(project.reviewNotes?.map((note) => [note.id, note]));
    for (const note of notes.filter((each) => !isSettled(project, each))) {
      const old = byId.get(note.id);
      byId.set(note.id, old ? resent(old, note) : note);
    }
    const reviewNotes = [...byId.values()];
    return isEqual(reviewNotes, project.reviewNotes ?? []) ? project : { ...project, reviewNotes };
  };
}

export function tickReviewNote(note: ReviewNote, isDone: boolean): Edit {
  return (project) => ({
    ...project,
    reviewNotes: project.reviewNotes?.map((each) => (each === note ? { ...each, isDone } : each)),
  });
}

export function removeReviewNotes(notes: readonly ReviewNote[]): Edit {
  return ({ reviewNotes = [], ...project }) => {
    const kept = difference(reviewNotes, notes);
    const settledNotes = [
      ...(project.settledNotes ?? []),
      ...notes.filter(({ isDone }) => isDone).map(markOf),
    ];
    return {
      ...project,
      ...(kept.length > 0 && { reviewNotes: kept }),
      ...(settledNotes.length > 0 && { settledNotes }),
    };
  };
}

export const isSameVersion = (a: SharedVersion, b: SharedVersion): boolean =>
  a.sheet === b.sheet && isEqual(a.animations, b.animations);

/** `shownBefore` is kept, however old it is. */
export function recordShare(version: SharedVersion, shownBefore?: SharedVersion): Edit {
  return (project) => {
    const others = (project.sharedVersions ?? []).filter((each) => !isSameVersion(each, version));
    const isShown = (each: SharedVersion): boolean => !!shownBefore && isSameVersion(each, shownBefore);
    const kept = partition(others, isShown)
      .flat()
      .slice(0, MOST_SHARED_VERSIONS - 1);
    return { ...project, sharedVersions: [version, ...intersection(others, kept)] };
  };
}
