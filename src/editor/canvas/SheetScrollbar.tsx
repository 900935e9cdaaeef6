import { clamp } from 'es-toolkit';
import type { PointerEvent, ReactNode } from 'react';
import { sizeOfBoard } from '../../atlas/board';
import { editor } from '../page/editor';
import { useCamera } from '../page/hooks';

const LEAST_THUMB_PX = 28;

/** Shows that there are more rows. The wheel and the keys reach them too, so it is hidden from screen readers. */
export function SheetScrollbar(): ReactNode {
  const { y, zoom, viewport, board } = useCamera();
  const hidden = sizeOfBoard(board).height * zoom - viewport.height;
  if (hidden <= 0) return null;
  const height = Math.max(LEAST_THUMB_PX, viewport.height ** 2 / (hidden + viewport.height));
  const travel = viewport.height - height;
  const drag = ({ currentTarget, pointerId, movementY }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) editor.camera.panBy(0, (-movementY * hidden) / travel);
  };
  return (
    <div
      className="sheet-scrollbar"
      aria-hidden
      style={{ top: clamp(-y / hidden, 0, 1) * travel, height }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
    />
  );
}
