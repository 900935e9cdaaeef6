/** Asks the service worker to store what it has not yet. It answers whether it now has everything. */
export const STORE_THE_REST = 'STORE_THE_REST';

/** Holds all that the precache does not: this version's other files, and those of older ones, which named it. */
export const openSideCache = (studioFolder: string): Promise<Cache> =>
  caches.open(`petsmith-retired-${studioFolder}`);
