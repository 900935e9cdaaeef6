// Turns the browser's pointer, wheel and key events into gestures and camera moves.
import { cellAt } from '../../../atlas/grid';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { fitSheet, openCell, panBy, toSheet, useCamera, zoomBy } from '../../model/camera';
import { currentProject } from '../../model/document';
import { showDraft } from '../../model/rendered';
import { brushOf, useTools } from '../../model/tools';
import { selectCells, showTab, useView } from '../../model/view';
import { clientPoint, DRAG_THRESHOLD_PX } from '../../ui/followDrag';
import { showFeedback, type Gesture, type Pointer } from '../gesture';
import { chooseGesture, pan } from './chooseGesture';

const WHEEL_LINE_PX = 16;
const WHEEL_ZOOM_PER_PX = 0.008;
const MOST_WHEEL_ZOOM_PX = 40;

type State =
  | { readonly kind: 'idle' }
  | { readonly kind: 'pointing' | 'dragging'; readonly gesture: Gesture; readonly start: Point };

const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pointerOf(surface: Element, event: MouseEvent): Pointer {
  const { left, top } = surface.getBoundingClientRect();
  const { pointerType, pressure = 1 } = event as Partial<PointerEvent>;
  const screen = { x: event.clientX - left, y: event.clientY - top };
  return {
    client: clientPoint(event),
    screen,
    sheet: toSheet(screen),
    shift: event.shiftKey,
    alt: event.altKey,
    mod: event.ctrlKey || event.metaKey,
    isTouch: pointerType === 'touch',
    pressure: pointerType === 'pen' ? pressure : 1,
  };
}

/** A context menu is about the cell that it was opened on. */
function selectForMenu({ sheet }: Pointer): void {
  const cell = cellAt(currentProject().layout, sheet);
  if (cell !== null && !useView.getState().cells.includes(cell)) selectCells([cell]);
}

/** Returns a function that stops listening. */
export function listenForGestures(surface: HTMLElement): () => void {
  let state: State = { kind: 'idle' };
  let isSpaceDown = false;
  const pressed = new Map<number, Point>();

  function finish(): void {
    state = { kind: 'idle' };
    showDraft(null);
    showFeedback({});
  }

  function press(event: PointerEvent): void {
    if (event.button > 1) return selectForMenu(pointerOf(surface, event));
    const pointer = pointerOf(surface, event);
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointer.screen);
    if (pressed.size > 1) return finish();
    const gesture = isSpaceDown || event.button === 1 ? pan(pointer) : chooseGesture(pointer).begin();
    state = { kind: gesture.isImmediate ? 'dragging' : 'pointing', gesture, start: pointer.screen };
    if (gesture.isImmediate) gesture.drag?.(pointer);
  }

  function move(event: PointerEvent): void {
    const pointer = pointerOf(surface, event);
    const last = pressed.get(event.pointerId);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (last) pressed.set(event.pointerId, pointer.screen);
    if (last && other) {
      panBy((pointer.screen.x - last.x) / 2, (pointer.screen.y - last.y) / 2);
      zoomBy(
        distanceBetween(pointer.screen, other) / (distanceBetween(last, other) || 1),
        middle(pointer.screen, other),
      );
    } else if (state.kind === 'idle') {
      surface.style.cursor = isSpaceDown ? 'grab' : chooseGesture(pointer).cursor;
      if (brushOf(useTools.getState().tool)) showFeedback({ brushAt: pointer.screen });
    } else if (
      state.kind === 'dragging' ||
      distanceBetween(pointer.screen, state.start) >= DRAG_THRESHOLD_PX
    ) {
      state = { ...state, kind: 'dragging' };
      state.gesture.drag?.(pointer);
    }
  }

  function release(event: PointerEvent): void {
    pressed.delete(event.pointerId);
    if (state.kind === 'idle') return;
    const end = state.kind === 'dragging' ? state.gesture.drop : state.gesture.click;
    if (event.type === 'pointerup') end?.(pointerOf(surface, event));
    finish();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { mod, shift, screen } = pointerOf(surface, event);
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    const zoomPx = Math.sign(dy) * Math.min(Math.abs(dy), MOST_WHEEL_ZOOM_PX);
    if (mod) zoomBy(Math.exp(-zoomPx * WHEEL_ZOOM_PER_PX), screen);
    else if (shift) panBy(-dx - dy, 0);
    else panBy(-dx, -dy);
  }

  function key(event: KeyboardEvent): void {
    if (event.code === 'Space') isSpaceDown = event.type === 'keydown';
    if (event.key !== 'Escape' || state.kind === 'idle') return;
    event.stopImmediatePropagation();
    finish();
  }

  function open(event: MouseEvent): void {
    const cell = cellAt(currentProject().layout, pointerOf(surface, event).sheet);
    const { openedCell } = useCamera.getState();
    if (cell === openedCell || (openedCell !== null && useTools.getState().tool !== 'move')) return;
    if (cell === null) fitSheet();
    else {
      openCell(cell);
      showTab('inspector');
    }
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', release, options);
  surface.addEventListener('pointerleave', () => state.kind === 'idle' && showFeedback({}), options);
  surface.addEventListener('dblclick', open, options);
  // The row labels beside the sheet scroll it too.
  surface.parentElement?.addEventListener('wheel', wheel, options);
  addEventListener('keydown', key, { ...options, capture: true });
  addEventListener('keyup', key, options);
  addEventListener('blur', () => (isSpaceDown = false), options);
  return () => listening.abort();
}
