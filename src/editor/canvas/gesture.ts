import type { Point } from '../../pixels/pixels';
import { minus, times } from '../../pixels/vectors';
import type { Editor } from '../model/editor';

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
  readonly isOverTray: boolean;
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

/** What a press here would start. It is asked on hover too, for the cursor, so it does nothing itself. */
export interface Choice {
  readonly cursor: string;
  readonly begin: () => Gesture;
}

/** How far the pointer has come, in the pet's own pixels. */
export const draggedOnPet = (editor: Editor, start: Pointer, now: Pointer): Point =>
  times(minus(now.sheet, start.sheet), 1 / editor.camera.state.fit.scale);
