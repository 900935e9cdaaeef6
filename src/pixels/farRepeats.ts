import { scrambled } from '../helpers/checksum';
import { words, type Pixels } from './pixels';

/** libwebp looks this many rows back at its usual quality, and this many pixels at its most. */
const REACH = { usualRows: 64, mostPx: 2 ** 20 };
/** Stretches are compared only where they begin with one of a few colours, which falls at the same place in every copy. */
const ONE_IN = 32;
const STRETCH_PX = 12;

/** Of the art that is no copy of something near, the share that is a copy of something far, such as a frame in another row. */
export function farRepeatShare(pixels: Pixels): number {
  const [all, lastSeen] = [words(pixels), new Map<number, number>()];
  let far = 0;
  let novel = 0;
  for (let at = 1; at < all.length - STRETCH_PX; at++) {
    if (all[at] === all[at - 1] || (scrambled(all[at]) >>> 16) & (ONE_IN - 1)) continue;
    let hash = 0;
    for (let step = 0; step < STRETCH_PX; step++) hash = scrambled(hash ^ all[at + step]);
    const distance = at - (lastSeen.get(hash) ?? -Infinity);
    lastSeen.set(hash, at);
    if (distance > REACH.mostPx) novel++;
    else if (distance > REACH.usualRows * pixels.width) far++;
  }
  return far / (far + novel || 1);
}
