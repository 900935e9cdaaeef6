import { difference, intersection, isEqual, partition } from 'es-toolkit';
import { checksum } from '../../helpers/checksum';
import type { Edit } from '../project';
import type { ReviewNote, SharedVersion } from '../projectSchema';

// Friends' notes, and the versions that they were shown.

/** Each holds a whole sheet. */
const MOST_SHARED_VERSIONS = 3;

const placeOf = ({ cell, x, y, stamp }: ReviewNote): string => [cell, x, y, stamp].join();

/** Enough to know a note again, without keeping its words. */
const markOf = (note: ReviewNote): string => checksum(placeOf(note) + note.text);

/** The same note, sent again: since then it may have been signed or reworded, or have come whole. */
function isResent(old: ReviewNote, note: ReviewNote, batch: readonly ReviewNote[]): boolean {
  if (placeOf(old) !== placeOf(note) || (old.author && note.author && old.author !== note.author))
    return false;
  if (old.text === note.text) return true;
  if (batch.some((each) => placeOf(each) === placeOf(old) && each.text === old.text)) return false;
  return (!!old.author && !!note.author) || note.text.startsWith(old.text) || old.text.startsWith(note.text);
}

/** A friend who adds a note sends the earlier ones again. Those stay ticked, unless they say something new. */
export function addReviewNotes(notes: readonly ReviewNote[]): Edit {
  return (project) => {
    const reviewNotes = [...(project.reviewNotes ?? [])];
    for (const note of notes.filter((each) => !project.settledNotes?.includes(markOf(each)))) {
      const at = reviewNotes.findIndex((old) => isResent(old, note, notes));
      const old = reviewNotes[at];
      if (at < 0) reviewNotes.push(note);
      else if (!old.text.startsWith(note.text))
        reviewNotes[at] = { ...note, author: note.author || old.author };
      else if (note.author && !old.author) reviewNotes[at] = { ...old, author: note.author };
    }
    return reviewNotes.length > 0 ? { ...project, reviewNotes } : project;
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
