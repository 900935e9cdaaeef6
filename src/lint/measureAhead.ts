import type { RenderedCells } from '../atlas/compositor';
import { shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { fringeOf } from './rules/fringe';
import { leftoversOf } from './rules/leftoverBackground';
import { thumbnailOf } from './thumbnail';

const SLICE_MS = 12;

/** Measures new cells a few at a time, calling `pause` between, so that linting a whole pet never stalls a page. */
export async function measureAhead(cells: RenderedCells, pause: () => Promise<void>): Promise<void> {
  let sliceEndsAt = performance.now() + SLICE_MS;
  for (const cell of present(cells)) {
    for (const measure of [shapeOfCell, thumbnailOf, fringeOf, leftoversOf]) measure(cell);
    if (performance.now() < sliceEndsAt) continue;
    await pause();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
}
