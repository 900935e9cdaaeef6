/** Asks the service worker to store what it has not yet. It answers whether it now has everything. */
export const STORE_THE_REST = 'STORE_THE_REST';
