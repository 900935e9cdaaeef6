import type { RenderedCell } from '../../atlas/renderedCell';
import type { Point, Rect } from '../../pixels/pixels';
import type { Similarity } from '../../pixels/similarity';

/** What the gesture under way shows. */
export interface Feedback {
  readonly targets?: readonly number[];
  readonly targetRow?: number;
  /** A position among the places of the mapping dialog. */
  readonly targetPlace?: number;
  /** `at` is a point of the page. */
  readonly carried?: { readonly cell: RenderedCell | null; readonly at: Point };
  /** The position in the frame list that a dragged step would land before. */
  readonly stepGap?: number;
  readonly marquee?: Rect;
  readonly snapped?: { readonly cell: number; readonly x: boolean; readonly y: boolean };
  readonly isOverTray?: boolean;
  /** Points of the opened cell. */
  readonly lasso?: readonly Point[];
  /** Where the layer or the marked part that is being dragged is, in its cell. */
  readonly heldAt?: Similarity;
  /** A point of the sheet's viewport. */
  readonly brushAt?: Point;
}
