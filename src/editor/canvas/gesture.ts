import { create } from 'zustand';
import type { RenderedCell } from '../../atlas/renderedCell';
import type { Point, Rect } from '../../pixels/pixels';
import type { Similarity } from '../../pixels/similarity';

export interface Pointer {
  /** In the page, in the sheet's viewport, and on the sheet itself. */
  readonly client: Point;
  readonly screen: Point;
  readonly sheet: Point;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl or Cmd. */
  readonly mod: boolean;
  readonly isTouch: boolean;
  /** How hard a pen is pressed, from 0 to 1. Anything else presses fully. */
  readonly pressure: number;
}

/** What happens between a press and its release. Until it drops, it changes nothing in the document. */
export interface Gesture {
  /** Released without having moved. */
  readonly click?: (pointer: Pointer) => void;
  readonly drag?: (pointer: Pointer) => void;
  readonly drop?: (pointer: Pointer) => void;
  /** Drags from the first pixel, as a brush does, rather than wait to see if it is a click. */
  readonly isImmediate?: boolean;
}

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

export const useFeedback = create<Feedback>(() => ({}));

export const showFeedback = (feedback: Feedback): void => useFeedback.setState(feedback, true);

/** What a press here would start. It is asked on hover too, for the cursor, so it does nothing itself. */
export interface Choice {
  readonly cursor: string;
  readonly begin: () => Gesture;
}
