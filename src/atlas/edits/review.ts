import { difference, isEqual, uniqBy } from 'es-toolkit';
import type { Edit } from '../project';
import type { ReviewNote, SharedVersion } from '../projectSchema';

// Friends' notes, and the versions that they were shown.

/** Each holds a whole sheet. */
const MOST_SHARED_VERSIONS = 3;

const identityOf = ({ cell, x, y, text, author }: ReviewNote): string =>
  JSON.stringify([cell, x, y, text, author]);

/** A friend who adds a note sends the earlier ones again. Those stay as they are, ticked or not. */
export function addReviewNotes(notes: readonly ReviewNote[]): Edit {
  return (project) => ({
    ...project,
    reviewNotes: uniqBy([...(project.reviewNotes ?? []), ...notes], identityOf),
  });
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
    return kept.length > 0 ? { ...project, reviewNotes: kept } : project;
  };
}

export const isSameVersion = (a: SharedVersion, b: SharedVersion): boolean =>
  a.sheet === b.sheet && isEqual(a.animations, b.animations);

export function recordShare(version: SharedVersion): Edit {
  return (project) => {
    const others = (project.sharedVersions ?? []).filter((each) => !isSameVersion(each, version));
    return { ...project, sharedVersions: [version, ...others].slice(0, MOST_SHARED_VERSIONS) };
  };
}
