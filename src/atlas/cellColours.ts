import { perObject } from '../helpers/perObject';
import { tallyOf, type Tally } from '../pixels/swatches';
import type { RenderedCell } from './renderedCell';

export const tallyOfCell = perObject(({ pixels }: RenderedCell): Tally => tallyOf(pixels));
