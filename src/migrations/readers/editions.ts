/** Art of versions 1 and 2 points into its file by page and by crop, as one of these editions of the readers saw it. */
export const EDITIONS = { first: 1, turnsPngAndWebp: 2, managesColourAndPages: 3 };
