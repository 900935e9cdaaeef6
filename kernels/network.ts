/** Adds `value` times a line of weights to `totals`. */
function addWeighted(totals: usize, weights: usize, outputs: i32, value: f32): void {
  const times = f32x4.splat(value);
  for (let at = 0; at < 4 * outputs; at += 16)
    v128.store(totals + at, f32x4.add(v128.load(totals + at), f32x4.mul(times, v128.load(weights + at))));
}

/** One layer of `src/motion/puppet/sight/network.ts`. One that reaches beyond its own cell keeps only what is positive. */
export function convolve(
  grid: usize,
  side: i32,
  depth: i32,
  weights: usize,
  biases: usize,
  outputs: i32,
  reach: i32,
  stride: i32,
  out: usize,
): void {
  const made = side / stride;
  const span = 2 * reach + 1;
  for (let cell = 0; cell < made * made; cell++) {
    const totals = out + 4 * cell * outputs;
    memory.copy(totals, biases, 4 * outputs);
    for (let tap = 0; tap < span * span; tap++) {
      const x = (cell % made) * stride + (tap % span) - reach;
      const y = (cell / made) * stride + tap / span - reach;
      if (<u32>x >= <u32>side || <u32>y >= <u32>side) continue;
      for (let input = 0; input < depth; input++) {
        const value = load<f32>(grid + 4 * ((y * side + x) * depth + input));
        // Most are zero.
        if (value != 0) addWeighted(totals, weights + 4 * (tap * depth + input) * outputs, outputs, value);
      }
    }
    for (let at = 0; reach > 0 && at < 4 * outputs; at += 16)
      v128.store(totals + at, f32x4.pmax(f32x4.splat(0), v128.load(totals + at)));
  }
}
