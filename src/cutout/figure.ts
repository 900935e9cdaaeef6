import type { Art } from '../atlas/project';
import type { Size } from '../pixels/pixels';
import type { Shape } from './shape';

/** One pose, measured in its source's pixels and not yet placed in a cell. */
export interface Figure {
  readonly name: string;
  readonly art: Art;
  /** The size of the picture that it was drawn on. */
  readonly canvas: Size;
  readonly shape: Shape;
  /** See `Pose`. */
  readonly line: string;
  /** See `pixelArtBlock`. */
  readonly block: number | null;
}
