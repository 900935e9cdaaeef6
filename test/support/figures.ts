// Single pictures of each body plan, whose parts have colours of their own.
import { createPixels, type Pixels } from '../../src/pixels/pixels';
import { drawLimb, wobble } from './creatures';

export const PARTS = {
  body: [70, 130, 200],
  head: [240, 190, 110],
  eye: [20, 16, 30],
  white: [255, 255, 255],
  leftHand: [230, 40, 60],
  rightHand: [250, 120, 190],
  leftFoot: [40, 170, 70],
  rightFoot: [150, 80, 210],
  loose: [40, 210, 210],
};

export const PLANS = ['biped', 'quadruped', 'blob', 'floating'] as const;
type Plan = (typeof PLANS)[number];

type Spot = readonly [x: number, y: number];
type Pen = (colour: readonly number[], radius: number, from: Spot, to?: Spot) => void;

const SIDES = [-1, 1];

function face(pen: Pen, [x, y]: Spot, radius: number, eyes: readonly number[], hasWhites: boolean): void {
  for (const across of eyes) {
    const eye: Spot = [x + across * radius, y - 0.05 * radius];
    if (hasWhites) pen(PARTS.white, 0.25 * radius, eye);
    pen(PARTS.eye, (hasWhites ? 0.13 : 0.16) * radius, eye);
  }
}

/** Each draws on a square of 100, with `next` for its proportions. */
const DRAWINGS: Record<Plan, (pen: Pen, next: () => number) => void> = {
  biped(pen, next) {
    const [headRadius, girth, arm, limb] = [
      17 + 3 * next(),
      12 + 2 * next(),
      21 + 5 * next(),
      3.4 + 0.7 * next(),
    ];
    const [hang, hasEars] = [0.62 + 0.3 * next(), next() > 0];
    for (const side of SIDES) {
      const shoulder: Spot = [50 + side * (girth - 3), 52];
      const hand: Spot = [shoulder[0] + side * arm * Math.sin(hang), 52 + arm * Math.cos(hang)];
      pen(PARTS.body, limb, shoulder, hand);
      pen(side < 0 ? PARTS.leftHand : PARTS.rightHand, limb + 1, hand);
      pen(PARTS.body, limb + 0.5, [50 + side * 6, 70], [50 + side * 8, 91]);
      pen(side < 0 ? PARTS.leftFoot : PARTS.rightFoot, limb + 1.5, [50 + side * 8, 91]);
      if (hasEars) pen(PARTS.loose, 3, [50 + side * 9, 44 - 1.6 * headRadius], [50 + side * 16, 5]);
    }
    pen(PARTS.body, girth, [50, 55], [50, 65]);
    pen(PARTS.head, headRadius, [50, 47 - headRadius]);
    face(pen, [50, 47 - headRadius], headRadius, [-0.38, 0.38], next() > 0);
  },
  quadruped(pen, next) {
    const [way, headRadius, ground] = [Math.sign(next()), 14 + 2 * next(), 82 + 4 * next()];
    const at = (x: number, y: number): Spot => [50 + way * x, y];
    for (const [leg, x] of [-28, -16, 2, 14].entries()) {
      pen(PARTS.body, 3.2, at(x, 58), at(x, ground));
      if (leg > 1) pen(leg === 2 ? PARTS.leftFoot : PARTS.rightFoot, 4, at(x, ground));
    }
    pen(PARTS.loose, 2.6, at(-30, 50), at(-44, 32 + 5 * next()));
    pen(PARTS.body, 12 + next(), at(-22, 55), at(10, 55));
    pen(PARTS.body, 7, at(12, 52), at(22, 40));
    pen(PARTS.loose, 3, at(22, 28), at(18, 11));
    pen(PARTS.head, headRadius, at(25, 35));
    face(pen, at(25, 35), headRadius, next() > 0 ? [0.3 * way] : [-0.2 * way, 0.45 * way], next() > 0);
  },
  blob(pen, next) {
    const [radius, spread] = [27 + 3 * next(), 6 + 4 * next()];
    pen(PARTS.body, radius, [50, 88 - radius - 6]);
    pen(PARTS.body, 18, [50 - spread - 8, 70], [50 + spread + 8, 70]);
    face(pen, [50, 56], radius, next() > 0.4 ? [0] : [-0.36, 0.36], next() > -0.3);
  },
  floating(pen, next) {
    const radius = 24 + 3 * next();
    pen(PARTS.loose, 1.6, [50, 30], [53, 8]);
    pen(PARTS.loose, 3.5, [53, 8]);
    pen(PARTS.body, 6, [50, 70], [50, 78 + radius / 4]);
    pen(PARTS.head, radius, [50, 50]);
    face(pen, [50, 50], radius, next() > 0.4 ? [0] : [-0.36, 0.36], next() > -0.3);
  },
};

export function drawFigure(plan: Plan, seed: number, side = 400): Pixels {
  const art = createPixels(side, side);
  const point = ([x, y]: Spot) => ({ x: (x * side) / 100, y: (y * side) / 100 });
  const next = wobble(seed);
  next();
  DRAWINGS[plan](
    (colour, radius, from, to = from) => drawLimb(art, colour, (radius * side) / 100, point(from), point(to)),
    next,
  );
  return art;
}
