// The tools of an opened cell. Like the view, they are outside undo.
import { create } from 'zustand';
import type { Colour } from '../../pixels/colour';
import type { Point } from '../../pixels/pixels';
import { onPetEdited, onPetSwitched } from './document';

export const BRUSH_TOOLS = ['erase', 'restore', 'paint'] as const;
export type Tool = 'move' | (typeof BRUSH_TOOLS)[number] | 'piece' | 'eyedropper' | 'landmark';

interface Tools {
  readonly tool: Tool;
  /** In cell pixels. */
  readonly sizes: Readonly<Record<(typeof BRUSH_TOOLS)[number], number>>;
  readonly colour: Colour;
  /** The restore brush also brings back what was removed as background. */
  readonly revealsBackground: boolean;
  readonly showsSilhouette: boolean;
  readonly showsTrail: boolean;
  /** Where the landmark is in each cell of one row. */
  readonly landmarks: ReadonlyMap<number, Point>;
}

export const useTools = create<Tools>(() => ({
  tool: 'move',
  sizes: { erase: 9, restore: 9, paint: 1 },
  colour: [30, 30, 36],
  revealsBackground: false,
  showsSilhouette: false,
  showsTrail: false,
  landmarks: new Map(),
}));

export const brushOf = (tool: Tool): (typeof BRUSH_TOOLS)[number] | undefined =>
  BRUSH_TOOLS.find((each) => each === tool);

// Landmarks are points of pixels that any edit may move.
const forgetLandmarks = (): void =>
  void (useTools.getState().landmarks.size > 0 && useTools.setState({ landmarks: new Map() }));
onPetEdited(forgetLandmarks);
onPetSwitched(forgetLandmarks);
