import type { Background } from '../atlas/project';
import type { Rect } from '../pixels/pixels';
import type { Run } from '../pixels/regions';

/** All that was decided about one figure, in the pixels of its picture. Only the result is stored. */
export interface Cut {
  readonly crop: Rect;
  readonly background?: Background;
  /** Pixels that the keyer is to take for background, or for figure, whatever their colour. */
  readonly cleared?: readonly Run[];
  readonly kept?: readonly Run[];
  /** Pixels of the crop that belong to a neighbour or a caption. */
  readonly without?: readonly Run[];
}
