import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { CellCanvas } from '../parts/CellCanvas';
import { useFeedback } from './gesture';

/** The frame that follows the pointer while it is dragged from one place to another. */
export function Carried(): ReactNode {
  const carried = useFeedback((feedback) => feedback.carried);
  return (
    carried &&
    createPortal(
      <CellCanvas
        className="carried"
        cell={carried.cell}
        style={{ left: carried.at.x, top: carried.at.y }}
      />,
      document.body,
    )
  );
}
