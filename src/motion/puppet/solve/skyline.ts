/**
 * A symmetric positive definite matrix whose entries lie near its diagonal, solved by Cholesky's method.
 * npm's solvers are dense, and a hundred times slower on a mesh, or else are no longer kept.
 */
export class Skyline {
  /** The entry at (row, column) is at `starts[row] + column`. */
  private readonly starts: Int32Array;
  private readonly values: Float64Array;

  /** `firsts` has the leftmost column in use on each row. */
  constructor(private readonly firsts: readonly number[]) {
    let length = 0;
    this.starts = Int32Array.from(firsts, (first, row) => (length += row - first + 1) - 1 - row);
    this.values = new Float64Array(length);
  }

  clear(): void {
    this.values.fill(0);
  }

  /** Entries above the diagonal are implied, and ignored. */
  add(row: number, column: number, value: number): void {
    if (column <= row) this.values[this.starts[row] + column] += value;
  }

  factorise(): void {
    const { firsts, starts, values } = this;
    for (let row = 0; row < firsts.length; row++) {
      const own = starts[row];
      for (let column = firsts[row]; column <= row; column++) {
        const other = starts[column];
        let rest = values[own + column];
        for (let at = Math.max(firsts[row], firsts[column]); at < column; at++)
          rest -= values[own + at] * values[other + at];
        values[own + column] = column < row ? rest / values[other + column] : Math.sqrt(rest);
      }
    }
  }

  /** Turns the right-hand side into the solution. It must have been factorised. */
  solve(side: Float64Array): void {
    const { firsts, starts, values } = this;
    for (let row = 0; row < firsts.length; row++) {
      for (let column = firsts[row]; column < row; column++)
        side[row] -= values[starts[row] + column] * side[column];
      side[row] /= values[starts[row] + row];
    }
    for (let row = firsts.length - 1; row >= 0; row--) {
      side[row] /= values[starts[row] + row];
      for (let column = firsts[row]; column < row; column++)
        side[column] -= values[starts[row] + column] * side[row];
    }
  }
}
