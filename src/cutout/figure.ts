import type { Art } from '../atlas/project';
import { shifted } from '../pixels/geometry';
import type { Pixels, Point, Rect, Size } from '../pixels/pixels';
import type { Shape } from './shape';

export interface Motion {
  readonly durationMs: number | undefined;
  /** A tiny copy, for telling poses apart. */
  readonly glimpse: Pixels;
}

/** One pose, measured in its source's pixels and not yet placed in a cell. */
export interface Figure {
  readonly name: string;
  readonly art: Art;
  /** The size of the picture that it was drawn on. */
  readonly canvas: Size;
  /** Where that canvas lies in the source, if the source holds several. */
  readonly origin?: Point;
  /** In the canvas's pixels. */
  readonly shape: Shape;
  /** See `Pose`. */
  readonly line: string;
  /** For a frame of an animation. */
  readonly motion?: Motion;
  /** See `pixelArtBlock`. */
  readonly block: number | null;
}

/** Where the art lies on its canvas. */
export const cropOnCanvas = ({ art, origin }: Figure): Rect =>
  shifted(art.crop, -(origin?.x ?? 0), -(origin?.y ?? 0));
