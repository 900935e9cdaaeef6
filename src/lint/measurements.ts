import { tallyOfCell } from '../atlas/cellColours';
import { shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { sizeFrom, slideFrom, typicalOf } from '../motion/stance';
import { driftsIn } from './drifts';
import { faultyFrames } from './frameFaults';
import { isGrounded, rowNamed, rowsToSteady } from './rows';
import type { Drawn } from './rule';
import { fringeOf } from './rules/fringe';
import { leftoversOf } from './rules/leftoverBackground';
import { lostSharesOf } from './rules/lostOnDesktop';
import { hasOddArea, oddSizeOf } from './rules/rowSize';
import { thumbnailOf } from './thumbnail';

/** The slow measures that rules will ask for, in small steps. Each is remembered, so only what is new takes time. */
export function* measurements(subject: Drawn): Generator<unknown> {
  for (const cell of present(subject.cells))
    yield [shapeOfCell, thumbnailOf, fringeOf, leftoversOf, tallyOfCell].map((measure) => measure(cell));
  const idle = rowNamed(subject, 'idle');
  yield idle && lostSharesOf(idle.cells[0]);
  for (const row of rowsToSteady(subject)) {
    // A row's worth of registering would be too long a step.
    const model = typicalOf(row.cells);
    for (const cell of row.action && isGrounded(row) ? row.cells : [])
      yield cell === model || [sizeFrom(model, cell), slideFrom(model, cell)];
    yield row.action && faultyFrames(row);
    for (const cell of idle && hasOddArea(row, idle) ? row.cells : [])
      yield idle && sizeFrom(typicalOf(idle.cells), cell);
    yield idle && oddSizeOf(row, idle);
    yield idle && driftsIn(row, idle);
  }
}
