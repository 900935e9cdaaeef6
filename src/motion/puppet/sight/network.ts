// The part finder: a small convolutional network, which scripts/part-finder trains.
import { base64 } from '@scure/base';
import { once } from 'es-toolkit';
import { viewOf } from '../../../helpers/bytes';
import { withKernels } from '../../../pixels/kernels';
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

interface Filter {
  readonly reach: number;
  readonly biases: Float32Array;
  /** For each input in reach, what it adds to each output. */
  readonly weights: Float32Array;
}

const filters = once((): Filter[] => {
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

function convolved({ side, depth, data }: Grid, { reach, biases, weights }: Filter, stride: number): Grid {
  const [made, outputs] = [side / stride, biases.length];
  return withKernels(({ convolve }, bench) => {
    const result = new Float32Array(made * made * outputs);
    const out = bench.room(result.byteLength);
    convolve(
      bench.put(data),
      side,
      depth,
      bench.put(weights),
      bench.put(biases),
      outputs,
      reach,
      stride,
      out,
    );
    return { side: made, depth: outputs, data: bench.take(out, result) };
  });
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
      convolved(beside === undefined ? last : doubledOnto(last, made[beside]), filters()[at], stride),
    );
  });
  return made[made.length - 1];
}
