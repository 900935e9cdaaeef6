import type { Region } from '../../pixels/regions';
import type { Palette } from './palette';

export interface Hints {
  /** How many poses the picture's name suggests. */
  readonly expected?: number;
  /** It is one of a numbered run of pictures, so probably a single frame. */
  readonly isInSequence?: boolean;
  /** It is a frame of an animation, so certainly one. */
  readonly isOneFigure?: boolean;
  /** What the poses in the other strips of the same drop are like. */
  readonly siblings?: Likeness;
}

/** A figure is its pieces, the body first. */
export type Pieces = readonly Region[];

export interface Found {
  readonly lines: readonly (readonly Pieces[])[];
  /** Captions, marks and specks. */
  readonly leftOver: readonly Region[];
  /** Borders and grid lines, with whatever touched them. */
  readonly ruled: readonly Region[];
  /** Each figure has a tile to itself, so their sizes and places prove nothing against it. */
  readonly isOnClearGrid?: boolean;
}

export interface Likeness {
  /** Width over height. */
  readonly aspect: number;
  readonly palette: Palette;
}
