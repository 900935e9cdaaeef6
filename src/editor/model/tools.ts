// The tools of an opened cell. Like the view, they are outside undo.
import { create } from 'zustand';
import type { Marked } from '../../atlas/edits/marking';
import type { Colour } from '../../pixels/colour';
import type { Point } from '../../pixels/pixels';
import { useCamera } from './camera';
import { onPetEdited, onPetSwitched } from './document';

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

export const useTools = create<Tools>(() => ({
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
}));

export const isPainting = (tool: Tool): boolean => tool === 'paint' || tool === 'brush' || tool === 'fill';

export const brushOf = (tool: Tool): Brush | undefined => BRUSH_TOOLS.find((each) => each === tool);

// Landmarks are points of pixels that any edit may move.
const forgetLandmarks = (): void =>
  void (useTools.getState().landmarks.size > 0 && useTools.setState({ landmarks: new Map() }));
onPetEdited(forgetLandmarks);
// What is marked is part of one frame's art as it was, in the opened cell.
const unmarkUnless = (isKept: (marked: Marked) => boolean): void => {
  const { marked } = useTools.getState();
  if (marked && !isKept(marked)) useTools.setState({ marked: null });
};
onPetEdited(({ cells }) => unmarkUnless(({ cell, art }) => cells[cell]?.art === art));
onPetSwitched(() => unmarkUnless(() => false));
useCamera.subscribe(({ openedCell }) => unmarkUnless(({ cell }) => cell === openedCell));
onPetSwitched(forgetLandmarks);
