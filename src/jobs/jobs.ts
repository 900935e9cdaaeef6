import { drawSprite, loadArt } from '../atlas/drawing';
import type { Remote } from '../atlas/remote';
import { encodeSheet } from '../export/encodeSheet';
import { readPicture } from '../import/readPicture';
import { readSheet } from '../import/readSheet';

/** All the heavy work. Each is a pure function of plain data, so that any worker can run it. */
export const JOBS = { loadArt, drawSprite, readSheet, readPicture, encodeSheet };

export type JobName = keyof typeof JOBS;
export type Jobs = Remote<typeof JOBS>;
