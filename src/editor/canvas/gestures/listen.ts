// Hands the browser's pointer, wheel and key events to the sheet.
import { contains } from '../../../pixels/geometry';
import type { Editor } from '../../model/editor';
import { clientPoint } from '../../ui/followDrag';
import { Pointing, type PointerInput } from './pointing';

const WHEEL_LINE_PX = 16;
const WHEEL_ZOOM_PER_PX = 0.008;
const MOST_WHEEL_ZOOM_PX = 40;

function pointerOf(surface: Element, event: MouseEvent): PointerInput {
  const { left, top, width, height } = surface.getBoundingClientRect();
  const { pointerType, pressure = 1 } = event as Partial<PointerEvent>;
  const screen = { x: event.clientX - left, y: event.clientY - top };
  return {
    client: clientPoint(event),
    screen,
    shift: event.shiftKey,
    alt: event.altKey,
    mod: event.ctrlKey || event.metaKey,
    isTouch: pointerType === 'touch',
    isOverTray:
      !contains({ x: left, y: top, width, height }, clientPoint(event)) &&
      !!document.elementFromPoint(event.clientX, event.clientY)?.closest('.tray'),
    pressure: pointerType === 'pen' ? pressure : 1,
  };
}

/** Returns a function that stops listening. */
export function listenForGestures(editor: Editor, surface: HTMLElement): () => void {
  const pointing = new Pointing(editor);
  let isSpaceDown = false;

  function press(event: PointerEvent): void {
    if (event.button > 1) return pointing.askForMenu(pointerOf(surface, event));
    surface.setPointerCapture(event.pointerId);
    pointing.press(pointerOf(surface, event), event.pointerId, isSpaceDown || event.button === 1);
  }

  function move(event: PointerEvent): void {
    const cursor = pointing.move(pointerOf(surface, event), event.pointerId);
    if (cursor) surface.style.cursor = isSpaceDown ? 'grab' : cursor;
  }

  const release = (event: PointerEvent): void =>
    pointing.release(event.type === 'pointerup' ? pointerOf(surface, event) : null, event.pointerId);

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { mod, shift, screen } = pointerOf(surface, event);
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    const zoomPx = Math.sign(dy) * Math.min(Math.abs(dy), MOST_WHEEL_ZOOM_PX);
    if (mod) editor.camera.zoomBy(Math.exp(-zoomPx * WHEEL_ZOOM_PER_PX), screen);
    else if (shift) editor.camera.panBy(-dx - dy, 0);
    else editor.camera.panBy(-dx, -dy);
  }

  function key(event: KeyboardEvent): void {
    if (event.code === 'Space') isSpaceDown = event.type === 'keydown';
    if (event.key !== 'Escape' || pointing.isIdle) return;
    event.stopImmediatePropagation();
    pointing.cancel();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', release, options);
  surface.addEventListener('pointerleave', () => pointing.isIdle && editor.showFeedback({}), options);
  surface.addEventListener('dblclick', (event) => pointing.doubleClick(pointerOf(surface, event)), options);
  // The row labels beside the sheet scroll it too.
  surface.parentElement?.addEventListener('wheel', wheel, options);
  addEventListener('keydown', key, { ...options, capture: true });
  addEventListener('keyup', key, options);
  addEventListener('blur', () => (isSpaceDown = false), options);
  return () => listening.abort();
}
