// Most hosts play a fixed count of frames. This finds a clip's best loop, and the frames that stand for it.
import { median, range, sum } from 'es-toolkit';
import { spreadEvenly } from '../atlas/edits/cells';
import { LOOK_CELLS } from '../atlas/grid';
import type { Motion } from '../cutout/figure';
import { leastBy } from '../helpers/lists';
import { greatest, quantile, smallest } from '../helpers/numbers';
import { differenceBetween } from '../pixels/pixels';

/** From the first frame up to, but not including, the second. */
export type Span = readonly [from: number, to: number];

const SHORTEST_LOOP = 4;
/** A loop is looked for among this many frames. */
const MOST_SEARCHED = 180;
/** Of the clip's widest swing. A loop that moves less is only a pause. */
const LEAST_SWING = 0.6;
/** A shorter loop wins unless its seam is worse by this share of its swing. */
const SEAM_SLACK = 0.12;
const USUAL_FRAME_MS = 100;

function differencesOf(frames: readonly Motion[]): (a: number, b: number) => number {
  const known = new Map<number, number>();
  return (a, b) => {
    const key = Math.min(a, b) * frames.length + Math.max(a, b);
    if (!known.has(key)) known.set(key, differenceBetween(frames[a].glimpse, frames[b].glimpse));
    return known.get(key) ?? 0;
  };
}

export function bestLoop(frames: readonly Motion[], slots: number): Span {
  const count = Math.min(frames.length, MOST_SEARCHED);
  if (frames.length <= slots) return [0, frames.length];
  const difference = differencesOf(frames);
  const swingOf = (from: number, to: number): number =>
    greatest([0.25, 0.5, 0.75].map((share) => difference(from, from + Math.floor(share * (to - from)))));
  const usualStep = median(range(count - 1).map((at) => difference(at, at + 1)));
  const loops = range(count - SHORTEST_LOOP).flatMap((from) =>
    range(from + SHORTEST_LOOP, count).map((to) => {
      // The frames after the seam must match too, or the motion would turn back on itself.
      const seam = greatest(
        range(Math.min(3, count - to)).map((ahead) => difference(from + ahead, to + ahead)),
      );
      return {
        from,
        to,
        seam: count - to < 2 ? Math.max(seam, difference(Math.max(0, from - 1), to - 1)) : seam,
        swing: swingOf(from, to),
      };
    }),
  );
  const whole = {
    from: 0,
    to: frames.length,
    seam: Math.max(0, difference(frames.length - 1, 0) - 1.5 * usualStep),
    swing: swingOf(0, frames.length),
  };
  const widest = greatest([whole, ...loops].map(({ swing }) => swing));
  const moving = [whole, ...loops].filter(({ swing }) => swing >= LEAST_SWING * widest);
  const roughness = ({ seam, swing }: typeof whole): number => seam / (swing || 1);
  const smoothest = smallest(moving.map(roughness));
  const good = moving.filter((loop) => roughness(loop) <= smoothest + SEAM_SLACK);
  const shortest = smallest(good.map(({ from, to }) => to - from));
  const { from, to } = leastBy(
    good.filter((loop) => loop.to - loop.from <= 1.3 * shortest),
    roughness,
  );
  return [from, to];
}

/** A clip of looks often goes round and then comes back, or goes round again. */
export function firstSweep(frames: readonly Motion[]): Span {
  if (frames.length <= LOOK_CELLS.length) return [0, frames.length];
  const difference = differencesOf(frames);
  const usualStep = median(range(frames.length - 1).map((at) => difference(at, at + 1)));
  const retraces = (last: number, gap: number): boolean =>
    range(1, 5).every(
      (back) =>
        last + gap + back < frames.length && difference(last - back, last + gap + back) <= usualStep / 4,
    );
  const turn = range(7, frames.length - 1).find((last) => retraces(last, 0) || retraces(last, 1));
  if (turn !== undefined) return [0, turn + 1];
  const [from, to] = bestLoop(frames, LOOK_CELLS.length);
  return [0, to - from];
}

const durationsOf = (frames: readonly Motion[]): number[] =>
  frames.map(({ durationMs }) => durationMs || USUAL_FRAME_MS);
export const lengthMs = (frames: readonly Motion[]): number => sum(durationsOf(frames));

/** Runs of frames that show one pose, as in a clip drawn on twos or slowed down. */
function holdsIn(count: number, difference: (a: number, b: number) => number): number[][] {
  const steps = range(count).map((at) => difference(at, (at + count - 1) % count));
  const leastChange = 0.5 * quantile(steps, 0.9);
  const starts = range(count).filter((at) => steps[at] > leastChange);
  return starts.map((start, hold) =>
    range(start, starts[hold + 1] ?? starts[0] + count).map((at) => at % count),
  );
}

/** Which frame of a loop goes in each slot. */
export function keyPoses(frames: readonly Motion[], slots: number): number[] {
  const durations = durationsOf(frames);
  if (frames.length <= slots) {
    // Every frame gets a slot, and the spare ones go to those that are shown longest.
    const held = frames.map(() => 1);
    while (sum(held) < slots)
      held[leastBy(range(frames.length), (at) => -durations[at] / (held[at] + 0.5))]++;
    return held.flatMap((count, at) => Array<number>(count).fill(at));
  }
  const difference = differencesOf(frames);
  const holds = holdsIn(frames.length, difference);
  if (holds.length <= slots && holds.length > slots / 2) {
    const poses = holds.map((held) => ({
      ...frames[held[0]],
      durationMs: sum(held.map((at) => durations[at])),
    }));
    return keyPoses(poses, slots).map((pose) => holds[pose][0]);
  }
  const others = spreadEvenly(frames.length, Math.min(frames.length, 16));
  const extremes = frames.map((_, at) => sum(others.map((other) => difference(at, other))));
  const [least, most] = [smallest(extremes), greatest(extremes)];
  let elapsed = 0;
  const places = durations.map(
    (durationMs) => (((elapsed += durationMs) - durationMs) * slots) / sum(durations),
  );
  const picks: number[] = [];
  for (const slot of range(slots)) {
    const free = range(frames.length - (slots - slot - 1)).filter((at) => at > (picks.at(-1) ?? -1));
    // An extreme pose is worth playing a little early or late.
    picks.push(
      leastBy(
        free,
        (at) => 2 * (places[at] - slot) ** 2 - (0.6 * (extremes[at] - least)) / (most - least || 1),
      ),
    );
  }
  return picks;
}
