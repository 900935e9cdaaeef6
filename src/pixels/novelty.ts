import { scrambled } from '../helpers/checksum';
import { words, type Pixels } from './pixels';

/** Each pixel is shifted out of the hash after four more. */
const HASH_SHIFT = 8;
const TABLE_BITS = 22;

/** Whether about this many pixels end a stretch of four that has not come before. All others could be stored as copies. */
export function hasNovelPixels(pixels: Pixels, count: number): boolean {
  const all = words(pixels);
  const seen = new Uint8Array(2 ** TABLE_BITS);
  let novel = 0;
  for (let at = 0, hash = 0; at < all.length && novel < count; at++) {
    if (all[at] === 0) continue;
    const mixed = scrambled(all[at]);
    hash = (hash << HASH_SHIFT) ^ mixed ^ (mixed >>> 16);
    const slot = Math.imul(hash, 0x85ebca6b) >>> (32 - TABLE_BITS);
    novel += 1 - seen[slot];
    seen[slot] = 1;
  }
  return novel >= count;
}
