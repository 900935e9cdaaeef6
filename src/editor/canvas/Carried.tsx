import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useFeedback } from '../page/hooks';
import { CellCanvas } from '../parts/CellCanvas';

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
