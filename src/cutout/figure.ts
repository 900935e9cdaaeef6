import type { Art } from '../atlas/project';
import type { Rect, Size } from '../pixels/pixels';

/** One pose, measured in its source's pixels and not yet placed in a cell. */
export interface Figure {
  readonly name: string;
  readonly art: Art;
  /** The size of the picture that it was drawn on. */
  readonly canvas: Size;
  /** Around its visible pixels. */
  readonly box: Rect;
  /** See `pixelArtBlock`. */
  readonly block: number | null;
}
