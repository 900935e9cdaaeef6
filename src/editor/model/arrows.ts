/** The way that each arrow key points. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
} as const;

/** How far one moves a thing with Shift. */
export const BIG_NUDGE_PX = 5;
