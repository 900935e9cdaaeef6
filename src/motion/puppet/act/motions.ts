// What each made-up action does, frame by frame. The first variant that suits a pet is its usual one.
import { range } from 'es-toolkit';
import { LOOK_CELLS, lookDirection } from '../../../atlas/grid';
import type { Point } from '../../../pixels/pixels';
import { SLEEP, type Performed } from '../openCells';
import type { Beat, Footfall, Variant } from './beat';

/** Half of a cycle, and then the same with the left and the right limbs swapped. */
const bothSides = (half: readonly Beat[]): Beat[] => [
  ...half,
  ...half.map(({ arms, feet, ...rest }): Beat => ({
    ...rest,
    arms: arms && [arms[1], arms[0]],
    feet: feet && [feet[1], feet[0]],
  })),
];

const steps = (first: Footfall, second: Footfall): Beat['feet'] => [first, second];

const each = (common: Beat, beats: readonly Beat[]): Beat[] => beats.map((beat) => ({ ...common, ...beat }));

/** Hosts show idle's second and third frames for the shortest time, so the blink is in one of those. */
const idle = {
  breathe: {
    beats: [
      {},
      { stretch: 0.012, arms: [1.5, 1.5], wag: 2 },
      { stretch: 0.024, arms: [3, 3], wag: 4, lids: 1 },
      { stretch: 0.032, arms: [4, 4], wag: 3, droop: -0.06 },
      { stretch: 0.016, arms: [2, 2], wag: -1 },
      { stretch: -0.006, wag: -3, droop: 0.04 },
    ],
  },
  sway: {
    beats: [
      {},
      { stretch: 0.012, lean: 1.5, cock: 1.5, wag: -3 },
      { stretch: 0.022, lean: 2.5, cock: 3, wag: -5, lids: 1 },
      { stretch: 0.028, wag: 1 },
      { stretch: 0.014, lean: -2.5, cock: -3, wag: 5 },
      { lean: -1, cock: -1, wag: 2 },
    ],
  },
  glance: {
    beats: [
      {},
      { stretch: 0.012, look: [0.45, 0] },
      { stretch: 0.024, lids: 1 },
      { stretch: 0.03, look: [-0.45, 0], cock: -2 },
      { stretch: 0.016, look: [-0.2, 0] },
      { stretch: -0.006 },
    ],
  },
} satisfies Variants;

const run = {
  run: {
    needs: 'legs',
    beats: bothSides(
      each({ look: [0.8, 0] }, [
        { tilt: 1, lean: 10, lift: 0.01, feet: steps([1, 0], [-1, 0.55]), arms: [42, -6] },
        {
          tilt: 1,
          lean: 11,
          crouch: 0.4,
          stretch: -0.05,
          nod: 0.008,
          feet: steps([0.25, 0], [-0.45, 1]),
          arms: [24, 2],
        },
        { tilt: 2, lean: 10, stretch: 0.03, lift: 0.025, feet: steps([-0.55, 0], [0.45, 1]), arms: [4, 20] },
        { tilt: 3, lean: 8, stretch: 0.03, lift: 0.06, feet: steps([-1, 0.4], [1, 0.5]), arms: [-6, 44] },
      ]),
    ),
  },
  walk: {
    needs: 'legs',
    beats: bothSides(
      each({ look: [0.7, 0], lean: 6 }, [
        { feet: steps([0.8, 0], [-0.8, 0]), arms: [24, -4], crouch: 0.15 },
        { feet: steps([0.4, 0], [-0.5, 0.6]), arms: [16, 0], crouch: 0.25, stretch: -0.02 },
        { feet: steps([0, 0], [0, 0.9]), arms: [6, 6], crouch: -0.2, stretch: 0.015 },
        { feet: steps([-0.4, 0], [0.6, 0.5]), arms: [0, 16], crouch: -0.1, stretch: 0.01 },
      ]),
    ),
  },
  hop: {
    needs: 'ground',
    beats: bothSides(
      each({ look: [0.8, 0] }, [
        { lean: 8, crouch: 0.7, stretch: -0.13, arms: [0, 4] },
        { tilt: 9, lean: 5, stretch: 0.08, lift: 0.05, feet: steps([-0.6, 0], [-0.6, 0]), arms: [22, 30] },
        { tilt: 7, lean: 2, stretch: 0.02, lift: 0.1, feet: steps([0, 0.6], [0, 0.6]), arms: [36, 44] },
        { tilt: 2, stretch: 0.04, lift: 0.045, feet: steps([0.6, 0.1], [0.6, 0.1]), arms: [18, 26] },
      ]),
    ),
  },
  glide: {
    beats: [0, 0.5, 0.9, 1, 0.9, 0.5, 0, -0.1].map((rise) => ({
      look: [0.8, 0],
      tilt: 9 + 4 * rise,
      lean: 5,
      lift: 0.02 + 0.05 * rise,
      arms: [30 + 14 * rise, 10 + 14 * rise],
      feet: steps([-0.7, 0.2], [-0.7, 0.2]),
      trail: -14,
    })),
  },
} satisfies Variants;

const GLAD: Beat = { mouth: 'open', marks: ['blush'] };
const BEAMING: Beat = { lids: 1, mood: 'happy' };

const waving = {
  wave: {
    needs: 'waver',
    beats: each(GLAD, [
      { wave: [0.95, 10], lean: -2, cock: -3, stretch: 0.01, wag: 8 },
      { wave: [1, -24], lean: -4, cock: -5, stretch: 0.03, wag: -8 },
      { wave: [1, 18], lean: -2.5, cock: -3, stretch: 0.015, wag: 10, ...BEAMING },
      { wave: [1, -20], lean: -4.5, cock: -6, stretch: 0.03, wag: -6, ...BEAMING },
    ]),
  },
  cheer: {
    needs: 'waver',
    beats: each({ ...GLAD, ...BEAMING }, [
      { wave: [0.8, 18], arms: [55, 55], crouch: 0.3, stretch: -0.03, wag: 10 },
      { wave: [1, -16], arms: [100, 100], crouch: -0.4, stretch: 0.05, droop: -0.4, wag: -10 },
      { wave: [0.85, 22], arms: [60, 60], crouch: 0.2, stretch: -0.02, wag: 10 },
      { wave: [1, -12], arms: [100, 100], crouch: -0.4, stretch: 0.05, droop: -0.4, wag: -10 },
    ]),
  },
  rock: {
    beats: each(GLAD, [
      { lean: -16, cock: -6, stretch: 0.02, wag: 14 },
      { lean: 16, cock: 6, stretch: 0.04, ...BEAMING, wag: -14 },
      { lean: -16, cock: -6, stretch: 0.04, ...BEAMING, wag: 14 },
      { lean: 12, cock: 5, stretch: 0.02, wag: -8 },
    ]),
  },
  bow: {
    beats: [
      { stretch: 0.04, droop: -0.3 },
      ...[0.7, 1, 0.3].map((by): Beat => ({
        nod: 0.06 * by,
        stretch: -0.08 * by,
        crouch: 0.4 * by,
        look: [0, by],
        ...(by > 0.5 && BEAMING),
        marks: ['blush'],
        arms: [20 * by, 20 * by],
      })),
    ],
  },
} satisfies Variants;

const TUCKED = steps([0, 1], [0, 1]);

const jumping = {
  jump: {
    beats: [
      { crouch: 1, stretch: -0.14, nod: 0.015, look: [0, 0.3], arms: [4, 4] },
      { lift: 0.11, crouch: -0.5, stretch: 0.08, look: [0, -0.6], arms: [70, 70], mouth: 'open' },
      { lift: 0.2, stretch: -0.03, look: [0, -0.25], feet: TUCKED, arms: [95, 95], ...GLAD, ...BEAMING },
      { lift: 0.1, crouch: -0.35, stretch: 0.04, look: [0, 0.45], arms: [60, 60], mouth: 'open' },
      { crouch: 0.75, stretch: -0.1, nod: 0.012, arms: [18, 18] },
    ],
  },
  joy: {
    beats: [
      { crouch: 1, stretch: -0.14, lean: -4, lids: 0.4 },
      { lift: 0.11, tilt: -6, crouch: -0.5, stretch: 0.08, look: [0, -0.6], arms: [90, 45] },
      {
        lift: 0.2,
        tilt: 9,
        ...GLAD,
        ...BEAMING,
        look: [0, -0.4],
        feet: steps([-0.8, 1], [0.8, 0.5]),
        arms: [110, 110],
      },
      { lift: 0.1, tilt: 4, crouch: -0.3, stretch: 0.04, ...GLAD, ...BEAMING, arms: [50, 85] },
      { crouch: 0.75, stretch: -0.1, lean: 3, arms: [20, 20] },
    ],
  },
} satisfies Variants;

const slumped = (by: number, more: Beat = {}): Beat => ({
  crouch: 0.5 * by,
  stretch: -0.08 * by,
  nod: 0.045 * by,
  lean: 2 * by,
  cock: 7 * by,
  look: [0, 0.9 * by],
  lids: Math.min(1, 0.5 * by),
  mood: 'sad',
  mouth: 'frown',
  marks: by > 0.6 ? ['tear'] : [],
  arms: [-7 * by, -7 * by],
  droop: by,
  ...more,
});

/** It starts with a jolt, which makes the slump read. */
const STARTLED: Beat = {
  stretch: 0.035,
  crouch: -0.2,
  droop: -0.35,
  arms: [14, 14],
  look: [0, -0.2],
  mouth: 'round',
  marks: ['sweat'],
};

const failed = {
  slump: {
    beats: [
      STARTLED,
      slumped(0.35, { droop: 0.15 }),
      slumped(0.8, { droop: 0.6 }),
      slumped(1.08, { lids: 1 }),
      slumped(1, { lids: 1, droop: 1.1 }),
      slumped(0.9, { lids: 1, droop: 1 }),
      slumped(1.04, { lids: 1, droop: 0.95 }),
      slumped(0.95),
    ],
  },
  shake: {
    beats: [
      STARTLED,
      slumped(0.5, { droop: 0.3 }),
      ...[-1, 1, -1, 1].map((way) =>
        slumped(0.9, { look: [0.6 * way, 0.7], cock: 5 * way, lean: 2 * way, lids: 1 }),
      ),
      slumped(1, { cock: 0, lids: 1 }),
      slumped(1, { cock: 2 }),
    ],
  },
} satisfies Variants;

const waiting = {
  tiptoe: {
    beats: each({ look: [0.15, -0.75], droop: -0.4, mouth: 'round', marks: ['blush'] }, [
      { cock: 5, crouch: 0.2, stretch: -0.02, arms: [6, 6], wag: -8 },
      { cock: 9, lean: 2, crouch: -0.5, stretch: 0.05, arms: [30, 30], wag: 8 },
      { cock: 12, lean: 3, crouch: -0.8, stretch: 0.07, arms: [42, 42], wag: -8 },
      { cock: 9, lean: 2, crouch: 0.1, arms: [10, 10], wag: 8 },
      { cock: 12, lean: 3, crouch: -0.7, stretch: 0.06, arms: [40, 40], wag: -8 },
      { cock: 11, lean: 3, crouch: -0.3, stretch: 0.03, arms: [14, 14], wag: 4 },
    ]),
  },
  wonder: {
    beats: [-0.5, -1, -0.9, 0.5, 1, 0.9].map((way) => ({
      cock: 15 * way,
      lean: 3 * way,
      stretch: 0.03 * Math.abs(way),
      look: [0, -0.5],
      mouth: 'round',
      droop: -0.4,
      arms: [12, 12],
      wag: 10 * way,
    })),
  },
  tap: {
    needs: 'legs',
    beats: range(6).map((at) => ({
      lean: -4,
      cock: at < 4 ? -8 : -4,
      look: at < 4 ? [0.7, -0.6] : [0, 0],
      lids: at === 4 ? 1 : 0.2,
      arms: [16, 16],
      wag: at % 2 ? 6 : -6,
      feet: steps([0, 0], [0.3, at % 2 ? 0 : 0.9]),
    })),
  },
} satisfies Variants;

const busy = {
  tinker: {
    beats: [-0.45, -0.25, 0, 0.25, 0.45, 0].map((across, at) => ({
      look: [across, 0.75],
      lids: 0.3,
      mouth: 'flat',
      marks: ['sweat'],
      lean: at % 2 ? 4 : -4,
      cock: at % 2 ? 4 : -3,
      nod: at % 2 ? 0.035 : 0.005,
      stretch: at % 2 ? -0.055 : 0.015,
      crouch: at % 2 ? 0.35 : 0.1,
      arms: at % 2 ? [2, 48] : [48, 2],
      wag: at % 2 ? 14 : -14,
    })),
  },
  jog: {
    beats: bothSides([
      { crouch: 0.35, stretch: -0.05, arms: [14, 14] },
      { stretch: 0.03, crouch: -0.2, feet: steps([0, 0], [0, 1]), arms: [44, 0] },
      { stretch: 0.01, feet: steps([0, 0], [0, 0.55]), arms: [30, 4] },
    ]),
  },
} satisfies Variants;

const peering = (way: number, more: Beat = {}): Beat => ({
  lean: 13 * way,
  cock: 5 * way,
  jut: 0.04 * way,
  stretch: 0.03 * Math.abs(way),
  look: [way, 0.2],
  lids: 0.36 * Math.abs(way),
  mouth: 'flat',
  arms: [6 + 8 * way, 6 - 8 * way],
  ...more,
});

const review = {
  peer: { beats: [peering(-0.6), peering(-1), peering(-0.85), peering(0.55), peering(1), peering(0.85)] },
  read: {
    beats: [-1, -0.45, 0.15, 0.7, 1, -0.2].map((way, at) =>
      peering(way, { lean: 4 * way, look: [way, 0.45], nod: 0.015, lids: at === 5 ? 1 : 0.35 }),
    ),
  },
} satisfies Variants;

const LOOKS = LOOK_CELLS.map(lookDirection);

/** The beat that looks this way. 1 is all the way round. */
const lookingAt = ({ x, y }: Point, lean = 1): Beat => ({
  look: [x, y],
  lean: 2 * lean * x,
  cock: lean * x * (2 - 4 * y),
  jut: 0.012 * lean * x,
  nod: 0.012 * lean * y,
  // Loose parts hang back from where the face has gone.
  droop: 0.14 * lean * -y,
  trail: -7 * lean * x,
});

const looks = {
  turn: { beats: LOOKS.map((way) => lookingAt(way)) },
  crane: { beats: LOOKS.map((way) => lookingAt(way, 2.2)) },
} satisfies Variants;

/** From 0, breathed out, to 1 and back. Breathing in is the quicker half. */
const BREATH = range(SLEEP.frames).map((at) => Math.sin(Math.PI * (at / SLEEP.frames) ** 0.8) ** 2);

const asleep = (breath: number, tilt: number): Beat => ({
  lids: 1,
  look: [0, 0.55 - 0.25 * breath],
  crouch: 0.75 - 0.3 * breath,
  stretch: -0.085 + 0.05 * breath,
  nod: 0.04 - 0.018 * breath,
  cock: tilt * (9 - 3 * breath),
  lean: tilt * 3,
  arms: [-6 + 5 * breath, -6 + 5 * breath],
  droop: 0.9 - 0.25 * breath,
  wag: 4 * breath,
});

const sleep = {
  doze: { beats: BREATH.map((breath) => asleep(breath, 1)) },
  snore: {
    beats: BREATH.map((breath) => ({
      ...asleep(1.4 * breath, -0.6),
      mouth: breath > 0.4 ? 'round' : 'flat',
    })),
  },
} satisfies Variants;

type Variants = Record<string, Variant>;

export const MOTIONS = {
  idle,
  'running-right': run,
  'running-left': run,
  waving,
  jumping,
  failed,
  waiting,
  running: busy,
  review,
  looks,
  sleep,
} satisfies Record<Performed, Variants>;

export type VariantName = { [Name in Performed]: keyof (typeof MOTIONS)[Name] }[Performed];
