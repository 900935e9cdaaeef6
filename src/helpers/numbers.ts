import { clamp, range } from 'es-toolkit';

export function roundTo(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** The value that `share` of the others lie under. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}

/** Unlike `Math.max(...values)`, these take lists of any length. */
export const greatest = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), -Infinity);
export const smallest = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.min(a, b), Infinity);

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((total, value, at) => total + value * b[at], 0);

/** From 0 at `bad` to 1 at `good`, whichever is the larger. */
export const ramp = (value: number, bad: number, good: number): number =>
  Math.max(0, Math.min(1, (value - bad) / (good - bad)));

/** The weights of the terms that best give the values. Terms that the rows leave open come out near zero. */
export function leastSquares(rows: readonly (readonly number[])[], values: readonly number[]): number[] {
  const count = rows[0].length;
  const system = range(count).map((at) => range(count + 1).map((other): number => (other === at ? 1e-3 : 0)));
  rows.forEach((row, at) => {
    for (let a = 0; a < count; a++)
      for (let b = 0; b <= count; b++) system[a][b] += row[a] * (b < count ? row[b] : values[at]);
  });
  // Gauss-Jordan. The system is positive definite, so it needs no pivoting.
  system.forEach((pivot, at) => {
    for (const line of system.filter((other) => other !== pivot)) {
      const factor = line[at] / pivot[at];
      pivot.forEach((value, term) => (line[term] -= factor * value));
    }
  });
  return system.map((line, at) => line[count] / line[at]);
}

/** The factor by which a ratio is off 1, whichever way. */
export const factorOff = (ratio: number): number => Math.max(ratio, 1 / ratio);

/** Clamps. Limits that cross cannot both be kept, so they are missed evenly. */
export const clampOrSplit = (wanted: number, least: number, most: number): number =>
  least <= most ? clamp(wanted, least, most) : (least + most) / 2;

/** Plain data, with every number in it rounded. */
export const withNumbersRounded = <Value>(value: Value, decimals: number): Value =>
  JSON.parse(
    JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? roundTo(each, decimals) : each)),
  ) as Value;

/** Like `range`, for a step that is not whole. */
export const stepsOver = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step);
