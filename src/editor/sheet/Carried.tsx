import type { ReactNode } from 'react';
import { CellCanvas } from '../ui/CellCanvas';
import { useFeedback } from './gestures/gesture';

/** The frame that follows the pointer while it is dragged from one place to another. */
export function Carried(): ReactNode {
  const carried = useFeedback((feedback) => feedback.carried);
  return (
    carried && (
      <CellCanvas className="carried" cell={carried.cell} style={{ left: carried.at.x, top: carried.at.y }} />
    )
  );
}
