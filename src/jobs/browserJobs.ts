import { lazily } from './lazily';

/** These need WebCodecs. Only a browser's workers have them, so the command line does not carry their code. */
export const BROWSER_JOBS = {
  videoSeconds: lazily(async () => (await import('../import/readers/video')).videoSeconds),
  unpackVideo: lazily(async () => (await import('../import/readers/video')).unpackVideo),
  drawVideo: lazily(async () => (await import('../export/pictures/drawVideo')).drawVideo),
};
