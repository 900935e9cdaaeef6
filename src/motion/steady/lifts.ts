// How far each pose is off the ground, in the pixels that it was drawn in.
import { median, range } from 'es-toolkit';
import { isAirborne } from '../../atlas/actions';
import type { Shape } from '../../cutout/shape';
import { groupBy, leastBy } from '../../helpers/lists';
import { greatest, quantile, smallest } from '../../helpers/numbers';
import { bottomOf } from '../../pixels/geometry';
import type { PoseRow } from './poses';

/** Of a pose's height. Under this, a standing pose is off the ground only by the generator's drift. */
const DRIFT = 0.07;

const MOST_BOB = 0.025;

export interface Footing {
  readonly feetY: number;
  readonly lift: number;
}

export function footingsOf({ poses, action, playedCount, isRegistered, isExtra }: PoseRow): Footing[] {
  const isFree = isAirborne(action) || (isExtra && isRegistered);
  const lines = groupBy(isRegistered ? poses.slice(0, playedCount) : poses, ({ line }) => line);
  const footings = poses.map(({ shape, line }) => {
    const bottoms = (lines.get(line) ?? []).map((pose) => bottomOf(pose.shape.box));
    const usual = isRegistered ? Math.round(median(bottoms)) : quantile(bottoms, 0.5);
    const feetOf = ({ box, body }: Shape): number =>
      leastBy([bottomOf(box), bottomOf(body)], (y) => Math.abs(y - usual));
    // Sitting or hanging poses of one canvas need not share its ground, so only small offsets are kept.
    if (isRegistered && !isFree && Math.abs(bottomOf(shape.box) - usual) <= MOST_BOB * shape.body.height)
      return { feetY: usual, lift: 0 };
    // A tear that falls below the feet is not what the pose stands on.
    const feetY = isFree ? bottomOf(shape.body) : feetOf(shape);
    if (isFree)
      return {
        feetY,
        lift: greatest((lines.get(line) ?? []).map((pose) => bottomOf(pose.shape.body))) - feetY,
      };
    return { feetY, lift: usual - feetY };
  });
  const lifts = footings.slice(0, playedCount).map(({ lift }) => lift);
  const height = median(poses.map(({ shape }) => shape.body.height));
  if (!isFree && !((action ?? isExtra) && isHopOrBob(lifts, height)))
    return footings.map(({ feetY }) => ({ feetY, lift: 0 }));
  const lowest = smallest(footings.slice(0, playedCount).map(({ lift }) => lift));
  return footings.map(({ feetY, lift }) => ({ feetY, lift: Math.max(0, lift - lowest) }));
}

/** A standing row's rise is kept whole or not at all: if it is more than drift, and more than one frame's twitch. */
function isHopOrBob(lifts: readonly number[], height: number): boolean {
  const [lowest, peak] = [smallest(lifts), greatest(lifts)];
  const isUp = (at: number): boolean => lifts[at % lifts.length] - lowest >= 0.5 * (peak - lowest);
  const rises = range(lifts.length).filter((at) => !isUp(at) && isUp(at + 1));
  return (
    peak - median(lifts) > 0.5 * DRIFT * height &&
    peak - lowest > DRIFT * height &&
    rises.length === 1 &&
    isUp(rises[0] + 2)
  );
}

/** A jump over `count` frames that starts and ends on the ground, from 0 to 1. */
export function jumpArc(count: number): number[] {
  const heights = range(count).map((step) => (count < 3 ? step : 1 - ((2 * step) / (count - 1) - 1) ** 2));
  return heights.map((height) => height / (greatest(heights) || 1));
}
