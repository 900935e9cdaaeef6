import { median } from 'es-toolkit';
import { run } from '../test/support/cli';

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** The target. A figure without one is only reported. */
  readonly most?: number;
  readonly unit: string;
}

export type Benchmark = () => Promise<Figure[]>;

const RUNS = 5;

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function medianOf(measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let done = 0; done < RUNS; done++) values.push(await measure());
  return median(values);
}

/** The median time of a program that must succeed. */
export function programMs(program: string, ...args: string[]): Promise<number> {
  return medianOf(() =>
    timeMs(async () => {
      const { code, err } = await run(program, args);
      if (code !== 0) throw new Error(`${program} failed: ${err}`);
    }),
  );
}
