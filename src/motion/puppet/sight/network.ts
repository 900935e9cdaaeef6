// The part finder: a small convolutional network, which scripts/part-finder trains.
import { base64 } from '@scure/base';
import { once } from 'es-toolkit';
import { viewOf } from '../../../helpers/bytes';
import packed from './weights.json';

/** A square of cells, each with `depth` numbers. */
export interface Grid {
  readonly side: number;
  readonly depth: number;
  readonly data: Float32Array;
}

interface Layer {
  readonly outputs: number;
  /** 2 halves the grid's side. */
  readonly stride?: number;
  /** Its input is first doubled in size, and added to this earlier layer's output. */
  readonly beside?: number;
}

const INPUTS = 4;
/** Each looks at three cells by three, but for the last, which only reads out. */
const LAYERS: readonly Layer[] = [
  { outputs: 16, stride: 2 },
  { outputs: 32, stride: 2 },
  { outputs: 32 },
  { outputs: 48, stride: 2 },
  { outputs: 48 },
  { outputs: 64, stride: 2 },
  { outputs: 64 },
  { outputs: 64, stride: 2 },
  { outputs: 64 },
  { outputs: 48, beside: 6 },
  { outputs: 48, beside: 4 },
  { outputs: 32 },
  { outputs: 32, beside: 2 },
  { outputs: 23 },
];

interface Kernel {
  readonly reach: number;
  readonly biases: Float32Array;
  /** For each input in reach, what it adds to each output. */
  readonly weights: Float32Array;
}

const kernels = once((): Kernel[] => {
  const view = viewOf(base64.decode(packed));
  let start = 0;
  return LAYERS.map(({ outputs }, at) => {
    const reach = at < LAYERS.length - 1 ? 1 : 0;
    const [inputs, scales] = [(LAYERS[at - 1]?.outputs ?? INPUTS) * (2 * reach + 1) ** 2, start];
    const [biases, weights] = [new Float32Array(outputs), new Float32Array(inputs * outputs)];
    start += 8 * outputs;
    for (let output = 0; output < outputs; output++) {
      const scale = view.getFloat32(scales + 4 * output, true);
      biases[output] = view.getFloat32(scales + 4 * (outputs + output), true);
      for (let input = 0; input < inputs; input++)
        weights[input * outputs + output] = scale * view.getInt8(start++);
    }
    return { reach, biases, weights };
  });
});

function convolved({ side, depth, data }: Grid, { reach, biases, weights }: Kernel, stride: number): Grid {
  const [made, outputs, span] = [side / stride, biases.length, 2 * reach + 1];
  const [result, totals] = [new Float32Array(made * made * outputs), new Float64Array(outputs)];
  // Most inputs are zero, so the others are listed first, and then taken four at a time.
  const [values, starts] = [
    new Float64Array(span * span * depth + 3),
    new Int32Array(span * span * depth + 3),
  ];
  for (let cell = 0; cell < made * made; cell++) {
    let count = 0;
    for (let tap = 0; tap < span * span; tap++) {
      const x = (cell % made) * stride + (tap % span) - reach;
      const y = Math.floor(cell / made) * stride + Math.floor(tap / span) - reach;
      if (x < 0 || y < 0 || x >= side || y >= side) continue;
      for (let input = 0, from = (y * side + x) * depth; input < depth; input++) {
        if (data[from + input] === 0) continue;
        values[count] = data[from + input];
        starts[count++] = (tap * depth + input) * outputs;
      }
    }
    values.fill(0, count, count + 3);
    totals.set(biases);
    for (let at = 0; at < count; at += 4) addFour(totals, weights, values, starts, at);
    for (let output = 0; output < outputs; output++)
      result[cell * outputs + output] = reach > 0 ? Math.max(0, totals[output]) : totals[output];
  }
  return { side: made, depth: outputs, data: result };
}

function addFour(
  totals: Float64Array,
  weights: Float32Array,
  values: Float64Array,
  starts: Int32Array,
  at: number,
): void {
  const a = values[at],
    b = values[at + 1],
    c = values[at + 2],
    d = values[at + 3];
  const p = starts[at],
    q = starts[at + 1],
    r = starts[at + 2],
    s = starts[at + 3];
  for (let each = 0; each < totals.length; each++)
    totals[each] +=
      a * weights[p + each] + b * weights[q + each] + c * weights[r + each] + d * weights[s + each];
}

function doubledOnto(coarse: Grid, fine: Grid): Grid {
  const { side, depth } = fine;
  const data = fine.data.map((value, at) => {
    const cell = Math.floor(at / depth);
    return (
      value +
      coarse.data[
        ((Math.floor(cell / side) >> 1) * coarse.side + ((cell % side) >> 1)) * depth + (at % depth)
      ]
    );
  });
  return { side, depth, data };
}

export function runNetwork(input: Grid): Grid {
  const made: Grid[] = [];
  LAYERS.forEach(({ stride = 1, beside }, at) => {
    const last = made.at(-1) ?? input;
    made.push(
      convolved(beside === undefined ? last : doubledOnto(last, made[beside]), kernels()[at], stride),
    );
  });
  return made[made.length - 1];
}
