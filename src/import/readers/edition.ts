/**
 * Stored frames point into a file by page and by crop, and are keyed by its colours, so each records the edition of
 * the readers that read it. A correction that turns a picture, renumbers its pages or moves all its colours starts a
 * new edition, and its reader keeps the old way for the old ones.
 */
export const EDITIONS = { first: 1, turnsPngAndWebp: 2, managesColourAndPages: 3, leavesHiddenLayersOut: 4 };

export const LATEST_EDITION = Math.max(...Object.values(EDITIONS));
