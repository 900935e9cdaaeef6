// Finds how the colours of one drawing have drifted from another's, and takes the drift out.
// The two are compared as clouds in Lab, so poses need not agree, and a colour that only one has is not pulled to any other.
import { sumBy } from 'es-toolkit';
import { groupBy, leastBy } from '../helpers/lists';
import { factorOff, greatest } from '../helpers/numbers';
import { perObject } from '../helpers/perObject';
import type { Colour } from './colour';
import { fromLab, labGap, labPlus, mapColours, squaredGap, toLab, type Lab } from './perceptual';
import type { Pixels } from './pixels';
import type { Swatch } from './swatches';

/** Colours, each with the one that it should be. Those between them move as their neighbours do. */
export type ColourMatch = readonly (readonly [from: Colour, to: Colour])[];

export interface Drift {
  readonly match: ColourMatch;
  /** How far the mean pixel is off, in ΔE. */
  readonly mean: number;
  /** How far the worst of the main colours is. */
  readonly worst: number;
  /** How much of the two clouds lies together, from 0 to 1, as they are and once matched. */
  readonly overlap: { readonly before: number; readonly after: number };
}

const MATCHING = {
  /** From broad to fine: how far apart two colours can be and still attract. */
  spreads: [12, 12, 8, 8, 6, 6],
  ownSpreads: [8, 6, 6, 4.5, 4.5],
  /** For judging the result. */
  finest: 4.5,
  /** The colours within about this of a main one move with it. */
  family: 14,
  mostFamilies: 9,
  /** A family moves by itself only if it then lies this much better on the model, and this well. */
  leastGain: 0.05,
  leastOwnFit: 0.7,
  mostCommoner: 3,
  leastMainShare: 0.08,
};

/** Four numbers for each colour: its Lab, and the root of its share, so that how much of it a pose shows matters little. */
type Cloud = Float64Array;

const STILL: Lab = [0, 0, 0];

const cloudOf = perObject((swatches: readonly Swatch[]): Cloud =>
  Float64Array.from(swatches.flatMap(({ lab, share }) => [...lab, Math.sqrt(share)])),
);

/** How strongly `model` attracts `cloud` once that has moved by `step`, and a step that brings it nearer. */
function pullOn(cloud: Cloud, step: Lab, model: Cloud, spread: number): { strength: number; step: Lab } {
  const narrowness = 1 / (9 * spread ** 2);
  let [strength, lightness, a, b] = [0, 0, 0, 0];
  for (let own = 0; own < cloud.length; own += 4) {
    for (let other = 0; other < model.length; other += 4) {
      const dl = model[other] - cloud[own] - step[0];
      const da = model[other + 1] - cloud[own + 1] - step[1];
      const db = model[other + 2] - cloud[own + 2] - step[2];
      const nearness = 1 - (dl * dl + da * da + db * db) * narrowness;
      if (nearness <= 0) continue;
      // Close to a bell curve, and far cheaper.
      const pull = cloud[own + 3] * model[other + 3] * nearness * nearness * nearness * nearness;
      strength += pull;
      lightness += pull * dl;
      a += pull * da;
      b += pull * db;
    }
  }
  // Pulls close in slowly, so each is overdone a little.
  return { strength, step: labPlus(step, [lightness, a, b], 1.4 / (strength || 1)) };
}

const cohesionOf = perObject((cloud: Cloud): number => pullOn(cloud, STILL, cloud, MATCHING.finest).strength);

const overlapOf = (cloud: Cloud, step: Lab, model: Cloud): number =>
  pullOn(cloud, step, model, MATCHING.finest).strength /
  (Math.sqrt(cohesionOf(cloud) * cohesionOf(model)) || 1);

export const colourOverlap = (art: readonly Swatch[], model: readonly Swatch[]): number =>
  overlapOf(cloudOf(art), STILL, cloudOf(model));

/** The colours near `centre`, which count for less the further off they are. */
function around(swatches: readonly Swatch[], centre: Lab): Cloud {
  const near: number[] = [];
  for (const { lab, share } of swatches) {
    const nearness = Math.exp(-squaredGap(lab, centre) / (2 * MATCHING.family ** 2));
    if (nearness > 0.1) near.push(lab[0], lab[1], lab[2], nearness * Math.sqrt(share));
  }
  return Float64Array.from(near);
}

function familiesIn(swatches: readonly Swatch[]): Swatch[] {
  const heads: Swatch[] = [];
  for (const swatch of swatches) {
    if (
      heads.length < MATCHING.mostFamilies &&
      heads.every(({ lab }) => labGap(lab, swatch.lab) > MATCHING.family)
    )
      heads.push(swatch);
  }
  const members = groupBy(swatches, ({ lab }) => leastBy(heads, (head) => squaredGap(head.lab, lab)));
  return heads.map((head) => ({ ...head, share: sumBy(members.get(head) ?? [], ({ share }) => share) }));
}

/** Neither may be empty. */
export function driftBetween(art: readonly Swatch[], model: readonly Swatch[]): Drift {
  const shared = MATCHING.spreads.reduce(
    (step, spread) => pullOn(cloudOf(art), step, cloudOf(model), spread).step,
    STILL,
  );
  const stepOf = ({ lab }: Swatch): Lab => {
    const family = around(art, lab);
    const counterpart = (step: Lab): Cloud => around(model, labPlus(lab, step));
    const fitAt = (step: Lab): number => overlapOf(family, step, counterpart(step));
    const own = MATCHING.ownSpreads.reduce(
      (step, spread) => pullOn(family, step, counterpart(step), spread).step,
      shared,
    );
    // A prop has nothing of its own in the model, and would take whatever lies near.
    const isAsCommon = factorOff(cohesionOf(counterpart(own)) / cohesionOf(family)) < MATCHING.mostCommoner;
    const best =
      isAsCommon && fitAt(own) > Math.max(MATCHING.leastOwnFit, fitAt(shared) + MATCHING.leastGain)
        ? own
        : shared;
    // A colour that idle has as it is has not drifted, whatever the others did.
    return fitAt(STILL) > Math.max(MATCHING.leastOwnFit, fitAt(best)) ? STILL : best;
  };
  const families = familiesIn(art).map((family) => ({
    ...family,
    to: fromLab(labPlus(family.lab, stepOf(family))),
  }));
  const match = families.map(({ colour, to }) => [colour, to] as const);
  const gapOf = ({ lab, to }: (typeof families)[number]): number => labGap(lab, toLab(to));
  const correct = correctionBy(match);
  return {
    match,
    mean: sumBy(families, (family) => family.share * gapOf(family)) / sumBy(families, ({ share }) => share),
    worst: greatest(families.filter(({ share }) => share >= MATCHING.leastMainShare).map(gapOf)),
    overlap: {
      before: colourOverlap(art, model),
      after: colourOverlap(
        art.map((swatch) => ({ ...swatch, lab: correct(swatch.lab) })),
        model,
      ),
    },
  };
}

function correctionBy(match: ColourMatch): (lab: Lab) => Lab {
  const steps = match.map(([from, to]) => ({ from: toLab(from), step: labPlus(toLab(to), toLab(from), -1) }));
  return (lab) => {
    let [total, votes]: [Lab, number] = [[0, 0, 0], 0];
    for (const { from, step } of steps) {
      const vote = 1 / (MATCHING.family ** 2 / 2 + squaredGap(from, lab)) ** 2;
      total = labPlus(total, step, vote);
      votes += vote;
    }
    return labPlus(lab, total, 1 / (votes || 1));
  };
}

export function matched(pixels: Pixels, match: ColourMatch): Pixels {
  const correct = correctionBy(match);
  return mapColours(pixels, (colour) => fromLab(correct(toLab(colour))));
}
