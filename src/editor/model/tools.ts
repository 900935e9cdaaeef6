// The tools of an opened cell. Like the view, they are outside undo.
import type { Marked } from '../../atlas/edits/marking';
import type { Colour } from '../../pixels/colour';
import type { Point } from '../../pixels/pixels';
import type { CameraStore } from './camera';
import type { Session } from './session';
import { Store } from './store';

const BRUSH_TOOLS = ['erase', 'restore', 'paint', 'brush'] as const;
export type Brush = (typeof BRUSH_TOOLS)[number];
export type Tool = 'move' | 'pose' | Brush | 'fill' | 'lasso' | 'wand' | 'piece' | 'eyedropper' | 'landmark';

interface Tools {
  readonly tool: Tool;
  /** In cell pixels. */
  readonly sizes: Readonly<Record<Brush, number>>;
  readonly colour: Colour;
  /** The soft brush's, from 0 to 1. */
  readonly opacity: number;
  /** How unlike the first pixel another may be, in RGB, for the fill and the wand to take it. */
  readonly tolerance: number;
  readonly marked: Marked | null;
  /** The restore brush also brings back what was removed as background. */
  readonly revealsBackground: boolean;
  readonly showsSilhouette: boolean;
  readonly showsTrail: boolean;
  /** Where the landmark is in each cell of one row. */
  readonly landmarks: ReadonlyMap<number, Point>;
}

export const isPainting = (tool: Tool): boolean => tool === 'paint' || tool === 'brush' || tool === 'fill';

export const brushOf = (tool: Tool): Brush | undefined => BRUSH_TOOLS.find((each) => each === tool);

export class ToolStore extends Store<Tools> {
  constructor(session: Session, camera: CameraStore) {
    super({
      tool: 'move',
      sizes: { erase: 9, restore: 9, paint: 1, brush: 9 },
      opacity: 1,
      tolerance: 48,
      marked: null,
      colour: [30, 30, 36],
      revealsBackground: false,
      showsSilhouette: false,
      showsTrail: false,
      landmarks: new Map(),
    });
    // Landmarks are points of pixels that any edit may move, and what is marked is part of one frame's art as it was.
    const forget = (isKept: (marked: Marked) => boolean): void => {
      if (this.state.landmarks.size > 0) this.set({ landmarks: new Map() });
      this.unmarkUnless(isKept);
    };
    session.onEdited(({ cells }) => forget(({ cell, art }) => cells[cell]?.art === art));
    session.onSwitched(() => forget(() => false));
    camera.subscribe(({ openedCell }) => this.unmarkUnless(({ cell }) => cell === openedCell));
  }

  readonly unmark = (): void => this.set({ marked: null });

  private unmarkUnless(isKept: (marked: Marked) => boolean): void {
    if (this.state.marked && !isKept(this.state.marked)) this.unmark();
  }
}
