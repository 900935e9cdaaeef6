import { clamp } from 'es-toolkit';
import type { Point, Size } from '../../pixels/pixels';

export const DRAG_THRESHOLD_PX = 3;

interface DragHandlers {
  readonly move: (event: PointerEvent) => void;
  readonly drop: (event: PointerEvent) => void;
  /** After a drop, and after Escape. */
  readonly end: () => void;
}

export const clientPoint = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => ({
  x: clientX,
  y: clientY,
});

/** Follows a press anywhere on the page. Unlike the browser's drag and drop, it works with pen and touch. */
export function followDrag(press: PointerEvent, { move, drop, end }: DragHandlers): void {
  if (press.button !== 0) return;
  let isDragging = false;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const finish = (): void => {
    listening.abort();
    if (!isDragging) return;
    swallowNextClick();
    end();
  };
  const onMove = (event: PointerEvent): void => {
    isDragging ||=
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= DRAG_THRESHOLD_PX;
    if (isDragging) move(event);
  };
  const onRelease = (event: PointerEvent): void => {
    if (isDragging) drop(event);
    finish();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // It ends the drag, and not the dialog round it too.
    if (isDragging) event.stopPropagation();
    finish();
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onRelease, options);
  addEventListener('pointercancel', finish, options);
  addEventListener('keydown', onKey, options);
}

/** A drag that ends where it began, or is cancelled, is followed by a click that nobody meant. */
function swallowNextClick(): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('click', (event) => event.detail > 0 && event.stopPropagation(), options);
  // Any click that comes after one of these is a new one.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => listening.abort(), options);
}

/** The number in the `data-${name}` attribute of what is under the pointer. */
export function dataAt({ x, y }: Point, name: string): { value: number; element: Element } | null {
  const element = document.elementFromPoint(x, y)?.closest(`[data-${name}]`);
  return element ? { value: Number(element.getAttribute(`data-${name}`)), element } : null;
}

/** The pixel under the pointer, of a picture of `size` that fills `element`. */
export function pointIn(
  element: Element,
  size: Size,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  const along = (share: number, length: number): number => clamp(Math.floor(share * length), 0, length - 1);
  return { x: along((clientX - left) / width, size.width), y: along((clientY - top) / height, size.height) };
}
