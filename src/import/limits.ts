export const MEGABYTE = 1e6;

/** Checked against declared sizes, before the memory is taken. */
export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  clipFrames: 2000,
  clipMegapixels: 1000,
  zipEntries: 5000,
  zipUnpackedBytes: 1000 * MEGABYTE,
  zipNesting: 3,
  manifestBytes: 1 * MEGABYTE,
  manifestDepth: 64,
};

export const inMegabytes = (bytes: number): number => bytes / MEGABYTE;

export const formatBytes = (bytes: number): string =>
  `${Math.max(bytes > 0 ? 0.01 : 0, inMegabytes(bytes)).toFixed(2)} MB`;
