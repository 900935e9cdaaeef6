// Source: OpenPetsHQ/openpets, docs/wardrobe.md and zip-safety.ts at 15efac2, and packages/pet-format/src/activities.ts at 1d18cca.
import { areaOf } from '../../pixels/geometry';
import { countFilled, type Pixels } from '../../pixels/pixels';

export const MOST = {
  outfits: 16,
  rules: 32,
  activities: 16,
  idLength: 32,
  nameLength: 40,
  fps: 12,
  seconds: 12,
  stripBytes: 2 * 2 ** 20,
  allStripBytes: 16 * 2 ** 20,
  zipBytes: 50 * 2 ** 20,
};
export const LEAST = { frames: 4, seconds: 1, framePx: 200 };

export const WARDROBE_ID = /^[a-z0-9][a-z0-9_-]{0,31}$/;
/** What a manifest calls the pet's own look. */
export const OWN_LOOK_ID = 'default';
export const RESERVED_OUTFIT_IDS = [OWN_LOOK_ID, 'auto'];

/** An activity's frame needs something to see, and somewhere clear. */
export function isBadFrame(frame: Pixels): boolean {
  const filledPx = countFilled(frame);
  return filledPx < LEAST.framePx || filledPx === areaOf(frame);
}
