/**
 * Stored frames point into a file by page and by crop, so each records the edition of the readers that counted
 * them. A correction that turns a picture or renumbers its pages starts a new edition, and its reader keeps the old
 * way for the old ones. Correcting only colours does not.
 */
export const EDITIONS = { first: 1, turnsPngAndWebp: 2 };

export const LATEST_EDITION = Math.max(...Object.values(EDITIONS));
