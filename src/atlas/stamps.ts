import { checksum } from '../helpers/checksum';
import { perObject } from '../helpers/perObject';
import { clearHiddenColour, createPixels, crop, type Pixels } from '../pixels/pixels';
import { CELL } from './grid';
import type { RenderedCell } from './renderedCell';

// A stamp stands for a cell's exact pixels, so that a note can tell when its frame has changed.

export const stampOf = perObject((cell: Pixels): string => {
  const shown = crop(cell, CELL);
  clearHiddenColour(shown);
  return checksum(shown.data);
});

const CLEAR_CELL = createPixels(1, 1);

export const stampOfCell = (cell: RenderedCell | null | undefined): string =>
  stampOf(cell?.pixels ?? CLEAR_CELL);
