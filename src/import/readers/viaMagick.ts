import type { Reader } from './clip';
import type { readerFor } from './magick';

/** A reader that loads ImageMagick when it is first used. */
export const viaMagick =
  (...how: Parameters<typeof readerFor>): Reader =>
  async (bytes, file) =>
    (await import('./magick')).readerFor(...how)(bytes, file);
