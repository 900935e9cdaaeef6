// What the part finder sees in a sketch, and how sure it is of each thing.
import { range, sum, sumBy } from 'es-toolkit';
import type { Bone } from '../../../atlas/pose/bones';
import { leastBy } from '../../../helpers/lists';
import { perObject } from '../../../helpers/perObject';
import { centreOf, distanceBetween } from '../../../pixels/geometry';
import { boundsOf, mirror, VISIBLE_ALPHA, wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import { resampleSmooth } from '../../../pixels/resample';
import { minus, plus, times } from '../../../pixels/vectors';
import { runNetwork, type Grid } from './network';

export interface Seen extends Point {
  /** From 0 to 1. */
  readonly sureness: number;
}

export interface SeenArm extends Required<Bone> {
  /** Half its width, sleeve and all. */
  readonly girth: number;
  readonly sureness: number;
  /** How likely it is to be neither folded on the body nor holding anything, and to be holding or bearing something. */
  readonly free: number;
  readonly busy: number;
}

const BODIES = ['person', 'upright', 'animal', 'blob', 'scene'] as const;
const PEAKS = ['eye', 'mouth', 'chin', 'hand', 'foot'] as const;

export interface Sight {
  readonly body: (typeof BODIES)[number];
  /** The surest first. */
  readonly found: Record<(typeof PEAKS)[number], Seen[]>;
  /** Each says what the part would be like, if there were one at that point. */
  readonly eyeAt: (point: Point) => Point & { radius: number };
  readonly armAt: (hand: Point) => SeenArm;
  readonly hipAt: (foot: Point) => Point;
}

/** In the network's pixels. These and the channels are as in scripts/part-finder/examples.py. */
const [SIDE, FIGURE, STRIDE, REACH, USUAL_RADIUS] = [160, 152, 4, 16, 6];
const CHANNEL = { eye: 5, eyeRadius: 7, elbow: 8, shoulder: 10, girth: 12, hip: 13, use: 15, body: 18 };
const SIDEWAYS = [CHANNEL.eye, CHANNEL.elbow, CHANNEL.shoulder, CHANNEL.hip];
const LEAST_PEAK = 0.06;

function inputOf({ data }: Pixels): Grid {
  const planes = Float32Array.from(data, (value, at) => {
    const alpha = data[at | 3] / 255;
    return at % 4 === 3 ? alpha : (value / 127.5 - 1) * alpha;
  });
  return { side: SIDE, depth: 4, data: planes };
}

/** A picture and its mirror image are both read, and what they agree on counts. */
function saidOf(picture: Pixels): Grid {
  const [{ side, depth, data }, mirrored] = [picture, mirror(picture)].map((each) =>
    runNetwork(inputOf(each)),
  );
  const agreed = data.map((value, at) => {
    const [cell, channel] = [Math.floor(at / depth), at % depth];
    const other = mirrored.data[(cell + side - 1 - 2 * (cell % side)) * depth + channel];
    return (value + (SIDEWAYS.includes(channel) ? -other : other)) / 2;
  });
  return { side, depth, data: agreed };
}

export const lookAt = perObject((pixels: Pixels): Sight => {
  const box = boundsOf(pixels, VISIBLE_ALPHA) ?? wholeOf(pixels);
  const scale = FIGURE / Math.max(box.width, box.height);
  const corner = minus({ x: SIDE / 2, y: SIDE / 2 }, times(centreOf(box), scale));
  const picture = resampleSmooth(pixels, { ...corner, width: SIDE, height: SIDE, scale });
  const { side, depth, data } = saidOf(picture);
  const cells = range(side * side);
  const middles = cells.map((cell) =>
    times(
      minus({ x: STRIDE * ((cell % side) + 0.5), y: STRIDE * (Math.floor(cell / side) + 0.5) }, corner),
      1 / scale,
    ),
  );
  const said = (cell: number, channel: number): number => data[cell * depth + channel];
  const heat = (cell: number, channel: number): number => 1 / (1 + Math.exp(-said(cell, channel)));
  const near = (point: Point, reach: number): number[] =>
    cells.filter((cell) => distanceBetween(middles[cell], point) * scale <= reach * STRIDE);
  const nearest = (point: Point): number => leastBy(cells, (cell) => distanceBetween(middles[cell], point));
  const pointedAt = (cell: number, channel: number, unit: number): Point =>
    plus(middles[cell], times({ x: said(cell, channel), y: said(cell, channel + 1) }, unit / scale));

  const peaksOf = (channel: number): Seen[] =>
    cells
      .filter((cell) => heat(cell, channel) > LEAST_PEAK)
      .sort((a, b) => said(b, channel) - said(a, channel))
      .filter((cell) =>
        near(middles[cell], 2.3).every((other) => said(other, channel) <= said(cell, channel)),
      )
      .map((cell) => {
        const around = near(middles[cell], 1.5).map((other) => ({
          ...middles[other],
          weight: heat(other, channel) ** 2,
        }));
        const middle = times(
          around.map((each) => times(each, each.weight)).reduce(plus),
          1 / sumBy(around, ({ weight }) => weight),
        );
        return { ...middle, sureness: heat(cell, channel) };
      });
  const [eye, mouth, chin, hand, foot] = range(PEAKS.length).map(peaksOf);
  const onFigure = (cell: number): number =>
    picture.data[4 * STRIDE * (SIDE * Math.floor(cell / side) + (cell % side)) + 3];
  return {
    body: leastBy(
      BODIES,
      (body) => -sumBy(cells, (cell) => onFigure(cell) * said(cell, CHANNEL.body + BODIES.indexOf(body))),
    ),
    found: { eye, mouth, chin, hand, foot },
    eyeAt: (point) => ({
      ...pointedAt(nearest(point), CHANNEL.eye, STRIDE),
      radius: (USUAL_RADIUS * Math.exp(said(nearest(point), CHANNEL.eyeRadius) / 3)) / scale,
    }),
    armAt: (tip) => {
      const cell = leastBy([nearest(tip), ...near(tip, 1.5)], (each) => -heat(each, PEAKS.indexOf('hand')));
      const uses = range(3).map((use) => Math.exp(said(cell, CHANNEL.use + use)));
      return {
        root: pointedAt(cell, CHANNEL.shoulder, REACH),
        elbow: pointedAt(cell, CHANNEL.elbow, REACH),
        tip: { x: tip.x, y: tip.y },
        girth: (USUAL_RADIUS * Math.exp(said(cell, CHANNEL.girth) / 2)) / scale,
        sureness: heat(cell, PEAKS.indexOf('hand')),
        free: uses[0] / sum(uses),
        busy: uses[2] / sum(uses),
      };
    },
    hipAt: (point) => pointedAt(nearest(point), CHANNEL.hip, REACH),
  };
});
