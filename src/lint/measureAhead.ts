import { tallyOfCell } from '../atlas/cellColours';
import { shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { driftsIn } from './drifts';
import { faultyFrames } from './frameFaults';
import { rowNamed, rowsToSteady } from './rows';
import type { Drawn } from './rule';
import { fringeOf } from './rules/fringe';
import { leftoversOf } from './rules/leftoverBackground';
import { lostSharesOf } from './rules/lostOnDesktop';
import { oddSizeOf } from './rules/rowSize';
import { thumbnailOf } from './thumbnail';

const SLICE_MS = 12;

function* measurements(subject: Drawn): Generator<unknown> {
  for (const cell of present(subject.cells))
    yield [shapeOfCell, thumbnailOf, fringeOf, leftoversOf, tallyOfCell].map((measure) => measure(cell));
  const idle = rowNamed(subject, 'idle');
  yield idle && lostSharesOf(idle.cells[0]);
  for (const row of rowsToSteady(subject)) {
    yield row.action && faultyFrames(row);
    yield idle && oddSizeOf(row, idle);
    yield idle && driftsIn(row, idle);
  }
}

/** Measures what is new a little at a time, so that linting a whole pet never stalls a page. `pause` says whether to go on. */
export async function measureAhead(subject: Drawn, pause: () => Promise<boolean>): Promise<void> {
  const steps = measurements(subject);
  for (let sliceEndsAt = performance.now() + SLICE_MS; !steps.next().done;) {
    if (performance.now() < sliceEndsAt) continue;
    if (!(await pause())) return;
    sliceEndsAt = performance.now() + SLICE_MS;
  }
}
