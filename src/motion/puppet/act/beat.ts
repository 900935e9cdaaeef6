import { mapValues } from 'es-toolkit';
import type { Stance } from '../../../atlas/pose/poseSchema';

/**
 * One frame of an action, as poses of named parts, for a pet that faces front or right. Anything left out is at rest, and a
 * part that the pet lacks is passed over. Angles are degrees clockwise, and lengths shares of the pet's height, unless they say.
 */
export interface Beat extends Pick<Stance, 'mood' | 'mouth' | 'marks'> {
  /** The whole pet, feet and all. */
  readonly lift?: number;
  readonly tilt?: number;
  /** The trunk, over planted feet. */
  readonly lean?: number;
  readonly stretch?: number;
  /** The knees give, from 0 to 1. Below 0 it is on tiptoe. */
  readonly crouch?: number;
  /** The head tilts, sinks, and reaches forward. */
  readonly cock?: number;
  readonly nod?: number;
  readonly jut?: number;
  /** Right and down. 1 is as far as the face goes. */
  readonly look?: readonly [x: number, y: number];
  readonly lids?: number;
  /** Outward from how they are drawn: the arm on the left, then the one on the right. */
  readonly arms?: readonly [left: number, right: number];
  /** The limb that waves: how far it is raised, from 0 to 1, and its swing outward from there. */
  readonly wave?: readonly [raised: number, swing: number];
  /** For each of two sets of legs that take turns: forward and up, where 1 is a full stride. */
  readonly feet?: readonly [first: Footfall, second: Footfall];
  /** Ears, tails and antennae hang, from 0 to 1. Below 0 they prick up. */
  readonly droop?: number;
  readonly wag?: number;
  /** They are left behind, in degrees against the way that the head has gone. */
  readonly trail?: number;
}

export type Footfall = readonly [forward: number, up: number];

/** One way to play an action. */
export interface Variant {
  readonly beats: readonly Beat[];
  /** What it is no good without. */
  readonly needs?: 'legs' | 'waver' | 'ground';
}

export function strengthened(beat: Beat, strength: number): Beat {
  const { lids, look, wave, ...moves } = beat;
  const scaled = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(scaled) : typeof value === 'number' ? value * strength : value;
  // A weak blink is still a blink, and a weak wave is still held up.
  const turn = Math.min(1.25, 0.4 + 0.6 * strength);
  return {
    ...(mapValues(moves, scaled) as Beat),
    lids,
    look: look && [turn * look[0], turn * look[1]],
    wave: wave && [Math.min(1.05, 0.55 + 0.45 * strength) * wave[0], strength * wave[1]],
  };
}

/** What takes a pet from one look to another. */
export function beatBetween(from: Beat, to: Beat): Beat {
  const steps = (['lean', 'cock', 'jut', 'nod', 'droop', 'trail'] as const).map(
    (name) => [name, (to[name] ?? 0) - (from[name] ?? 0)] as const,
  );
  const along = (axis: number): number => (to.look?.[axis] ?? 0) - (from.look?.[axis] ?? 0);
  return { ...Object.fromEntries(steps), look: [along(0), along(1)] };
}
