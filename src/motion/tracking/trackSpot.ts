// Follows a spot through every drawing of a pet. What is surest is settled first, and then shows its neighbours the way.
import { meanBy, memoize, partition, range } from 'es-toolkit';
import type { Sprite } from '../../atlas/drawing';
import { sizeOf, type Shape } from '../../cutout/shape';
import { leastBy } from '../../helpers/lists';
import { greatest, ramp } from '../../helpers/numbers';
import type { Similarity } from '../../pixels/similarity';
import { matchShapes } from '../compareShapes';
import { findSpot, modelOf, sceneOf, type Model, type Scene } from './findSpot';

export interface TrackedDrawing {
  readonly sprite: Sprite;
  /** The positions of the drawings that play next to it. */
  readonly neighbours: readonly number[];
  /** The same for drawings that play in one loop. */
  readonly loop: number;
  /** Where the spot is settled to be. */
  readonly known?: Trace;
  /** The way that it runs, if it does. Where looks cannot tell whether the pet has turned, this does. */
  readonly heading?: 'left' | 'right';
}

export interface Trace {
  readonly spot: Similarity;
  /** From 0 to 1. */
  readonly trust: number;
}

const TRACKING = {
  /** How many of the known drawings are looked for in each other one. */
  mostModels: 3,
  /** What facing the unexpected way costs. */
  turning: 0.06,
  /** With this good a match, the other way is not tried. */
  plainMatch: 0.62,
  /** From a match that says nothing to one that leaves no doubt. */
  matches: [0.2, 0.8],
  /** Trust that each step from neighbour to neighbour keeps at best, since errors add up. */
  perStep: 0.95,
  /** What another loop's word is worth in one that the artist has corrected. */
  besideKin: 0.7,
  neighbourReachPx: 20,
  /** As a share of the body's size. */
  leastLean: 0.1,
} as const;

/** An animal seen from the side has its head toward where it faces. */
function leansLeft(shape: Shape): boolean {
  const top = shape.bands.slice(-Math.round(shape.bands.length / 4));
  return (
    meanBy(top, ([left, right]) => (left + right) / 2) < shape.centreX - TRACKING.leastLean * sizeOf(shape)
  );
}

function sightingOf(model: Model, scene: Scene, expectsTurn: boolean, reachPx?: number): Trace {
  const usual = findSpot(model, scene, expectsTurn, reachPx);
  const unusual = usual.match < TRACKING.plainMatch ? findSpot(model, scene, !expectsTurn, reachPx) : usual;
  const { spot, match } = unusual.match > usual.match + TRACKING.turning ? unusual : usual;
  return { spot, trust: ramp(match, ...TRACKING.matches) };
}

/**
 * A job. `reach` is how much round the spot is looked for, as a share of the body's size.
 * Null for a drawing that is blank.
 */
export function trackSpot(drawings: readonly TrackedDrawing[], reach: number): (Trace | null)[] {
  const scenes = drawings.map(({ sprite }) => sceneOf(sprite));
  const traces = drawings.map(({ known }): Trace | null => known ?? null);
  const modelAt = memoize((at: number): Model =>
    modelOf(scenes[at] as Scene, (traces[at] as Trace).spot, reach),
  );
  const [known, open] = partition(
    range(drawings.length).filter((at) => scenes[at]),
    (at) => !!drawings[at].known,
  );
  const mostTrust = greatest(known.map((at) => traces[at]?.trust ?? 0));
  const surest = known.filter((at) => traces[at]?.trust === mostTrust);
  const standing = known.find((at) => !drawings[at].heading);
  const standsLeftward = standing !== undefined && leansLeft((scenes[standing] as Scene).shape);
  const isLeftward = (at: number): boolean =>
    drawings[at].heading ? drawings[at].heading === 'left' : standsLeftward;
  const offer = (at: number, trace: Trace): void => {
    if (trace.trust > (traces[at]?.trust ?? -1)) traces[at] = trace;
  };

  for (const at of open) {
    const scene = scenes[at] as Scene;
    const isKin = (from: number): boolean => drawings[from].loop === drawings[at].loop;
    const unlikeness = (from: number): number =>
      (isKin(from) ? -1 : 0) - matchShapes((scenes[from] as Scene).shape, scene.shape).likeness;
    for (const from of surest
      .toSorted((a, b) => unlikeness(a) - unlikeness(b))
      .slice(0, TRACKING.mostModels)) {
      const { spot, trust } = sightingOf(modelAt(from), scene, isLeftward(at) !== isLeftward(from));
      offer(at, { spot, trust: surest.some(isKin) && !isKin(from) ? TRACKING.besideKin * trust : trust });
    }
  }

  const unsettled = new Set(open);
  const settle = (from: number): void => {
    unsettled.delete(from);
    const most = TRACKING.perStep * (traces[from]?.trust ?? 0);
    for (const at of drawings[from].neighbours.filter(
      (each) => unsettled.has(each) && (traces[each]?.trust ?? 0) < most,
    )) {
      const { spot, trust } = sightingOf(
        modelAt(from),
        scenes[at] as Scene,
        isLeftward(at) !== isLeftward(from),
        TRACKING.neighbourReachPx,
      );
      offer(at, { spot, trust: most * Math.sqrt(trust) });
    }
  };
  known.forEach(settle);
  while (unsettled.size > 0) settle(leastBy([...unsettled], (at) => -(traces[at]?.trust ?? 0)));
  return traces;
}
