// Which action each unnamed run of poses is, from the art alone. See docs/importing.md for the method.
import { difference, median, sumBy } from 'es-toolkit';
import { ACTIONS, OPPOSITE_RUN, rowOfAction, SIDE_RUNS, standardCells, type Action } from '../atlas/actions';
import type { Shape } from '../cutout/shape';
import { leastBy } from '../helpers/lists';
import { greatest, quantile, ramp } from '../helpers/numbers';
import { matchShapes } from '../motion/compareShapes';
import { FACING } from '../motion/facing';
import { sideOfRun } from '../motion/runFacing';
import type { Traits } from '../motion/traits';

/** What can be seen in a run of poses. Each has a wording, for telling the artist why. */
export type Cue =
  'count' | 'lift' | 'stride' | 'facesRight' | 'facesLeft' | 'slump' | 'limb' | 'still' | 'rest';

interface Candidate {
  /** Left out where it tells nothing. */
  readonly count?: number;
  readonly traits: Traits;
  readonly firstPose: Shape;
  /** The action that its place in a sheet would give it. */
  readonly usual?: Action;
  /** A line of a game's sheet, where attacks and tricks look like anything. Only idle and a run can be told. */
  readonly isFromGame?: boolean;
}

interface Guess {
  readonly action: Action;
  /** What is plain in the art and speaks for the action. */
  readonly cues: readonly Cue[];
  /** It is a run that faces the other way. */
  readonly isMirrored: boolean;
}

interface Circumstances {
  /** Actions that other files of the drop have, and those that the open pet has art for. */
  readonly taken: readonly Action[];
  readonly drawn: readonly Action[];
  /** They may be no action of a pet's at all, so each is placed only for something plain in it. */
  readonly needsCue: boolean;
}

/** How much each cue speaks for an action, or against it. The right count speaks for every one. */
const WEIGHTS: Record<Action, Partial<Record<Cue, number>>> = {
  idle: { still: 0.8, rest: 0.3, lift: -1, slump: -0.6, stride: -0.3, limb: -0.2 },
  'running-right': { stride: 0.9, facesRight: 0.6, facesLeft: -0.1, slump: -0.4, still: -0.3 },
  'running-left': { stride: 0.9, facesLeft: 0.6, facesRight: -0.1, slump: -0.4, still: -0.3 },
  waving: { limb: 0.9, lift: -0.6, slump: -0.4, stride: -0.3 },
  jumping: { lift: 2, still: -0.4 },
  failed: { slump: 1.3, lift: -0.6, stride: -0.3 },
  waiting: { limb: 0.15, lift: -0.6, slump: -0.2, stride: -0.1 },
  running: { stride: 0.3, still: 0.15, lift: -0.6, slump: -0.3 },
  review: { slump: -0.1, lift: -0.6, stride: -0.15, limb: -0.05 },
};
const FAVOUR = {
  count: 1,
  /** A source with nothing against it is better used than skipped. */
  any: 0.1,
  needingCue: -0.6,
  /** A pet cannot do without it. */
  idle: 0.5,
  usual: 0.7,
  /** A row that already has art is the less likely to be meant. */
  drawn: -0.45,
  /** Among equals, sources keep their order. */
  order: 0.001,
};
const PLAIN_FROM = 0.6;
/** Poses whose heads differ more than this from one to the next are no animation. */
const MOST_HEAD_CHANGE = 0.55;

/** Each from 0 to 1. `usualStature` is that of the pet's other poses. */
function cuesOf(
  { lift, legs, head, motion, sink, stature, reach, facing }: Traits,
  usualStature: number,
): Record<Exclude<Cue, 'count' | 'rest'>, number> {
  // A pose that sinks about its middle leaves the ground by half as much, and that is no jump.
  const isLifted = ramp(lift - sink / 2, 0.04, 0.14);
  return {
    lift: isLifted,
    stride: ramp(legs / (head + 0.05), 0.6, 1.3) * ramp(legs, 0.06, 0.16),
    facesRight: ramp(facing, 0.4, FACING.plain),
    facesLeft: ramp(-facing, 0.4, FACING.plain),
    slump: (1 - isLifted) * Math.max(ramp(sink, 0.14, 0.32), ramp(stature / usualStature, 0.95, 0.85)),
    limb: ramp(reach, 0.08, 0.2) * ramp(legs, 0.3, 0.14) * ramp(sink, 0.2, 0.1),
    still: ramp(motion, 0.3, 0.02) ** 2 * ramp(reach, 0.6, 0),
  };
}

/** Most actions begin in the pose that the pet rests in. From 0 to 1, how nearly each one's first pose is that. */
function restingOf(candidates: readonly Candidate[]): number[] {
  const likenesses = candidates.map((own) => {
    const others = difference(candidates, [own]).map(
      ({ firstPose }) => matchShapes(own.firstPose, firstPose).likeness,
    );
    return others.length > 1 ? quantile(others, 0.75) : 0;
  });
  return likenesses.map((likeness) =>
    likeness > 0 ? ramp(likeness - greatest(likenesses), -0.08, -0.02) : 0,
  );
}

/** The likeliest action of each, or none. No two get the same one, and none gets one that is `taken`. */
export function guessActions(
  candidates: readonly Candidate[],
  { taken, drawn, needsCue }: Circumstances,
): (Guess | undefined)[] {
  const usualStature = median(candidates.map(({ traits }) => traits.stature));
  const [actions, resting] = [difference(ACTIONS, taken), restingOf(candidates)];
  const judged = candidates.map(({ count, traits, usual, isFromGame }, at) => {
    const seen = cuesOf(traits, usualStature);
    return actions.map((action) => {
      const strengths = {
        ...seen,
        rest: resting[at],
        count: Number(count === standardCells(rowOfAction(action)).length && !isFromGame),
      };
      const weights = Object.entries({ count: FAVOUR.count, ...WEIGHTS[action] }) as [Cue, number][];
      const isLackedIdle = action === 'idle' && !drawn.includes(action);
      const favour =
        (needsCue && !isLackedIdle ? FAVOUR.needingCue : FAVOUR.any) +
        FAVOUR.order * (at / candidates.length) * rowOfAction(action) +
        (action === usual ? FAVOUR.usual : 0) +
        (drawn.includes(action) ? FAVOUR.drawn : action === 'idle' ? FAVOUR.idle : 0);
      const cues = weights
        .filter(([cue, weight]) => weight > 0.3 && strengths[cue] >= PLAIN_FROM)
        .map(([cue]) => cue);
      const run = SIDE_RUNS.find((each) => each === action);
      const onward = run ? traits.facing * (sideOfRun(run) === 'right' ? 1 : -1) : 0;
      // The mirror image of a run that is known is better than a guess.
      const isPlain = run
        ? cues.includes('count') ||
          (cues.includes('stride') && onward >= FACING.sure && !taken.includes(OPPOSITE_RUN[run]))
        : isLackedIdle || (cues.length > 0 && !isFromGame);
      return {
        score:
          needsCue && (!isPlain || traits.head > MOST_HEAD_CHANGE)
            ? -Infinity
            : favour + sumBy(weights, ([cue, weight]) => weight * strengths[cue]),
        guess: { action, cues, isMirrored: onward <= -FACING.sure },
      };
    });
  });
  const chosen = bestAssignment(judged.map((each) => each.map(({ score }) => score)));
  return chosen.map((column, at) => (column === undefined ? undefined : judged[at][column].guess));
}

/** A column for each row of `scores`, or none, with the highest total. There are few enough columns to try every set. */
function bestAssignment(scores: readonly (readonly number[])[]): (number | undefined)[] {
  let best = new Map([[0, { total: 0, columns: [] as (number | undefined)[] }]]);
  for (const row of scores) {
    const next: typeof best = new Map();
    for (const [used, { total, columns }] of best)
      for (const column of [undefined, ...row.keys()].filter(
        (each) => each === undefined || !(used & (1 << each)),
      )) {
        const [key, sum] = column === undefined ? [used, total] : [used | (1 << column), total + row[column]];
        if (sum > (next.get(key)?.total ?? -Infinity))
          next.set(key, { total: sum, columns: [...columns, column] });
      }
    best = next;
  }
  return leastBy([...best.values()], ({ total }) => -total).columns;
}
