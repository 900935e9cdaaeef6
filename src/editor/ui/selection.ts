import { range } from 'es-toolkit';
import type { Selection } from 'react-aria-components';

/** The selected positions, in order, of a list whose items are keyed by position. */
export function positionsIn(selection: Selection, length: number): number[] {
  return range(length).filter((position) => selection === 'all' || selection.has(position));
}
