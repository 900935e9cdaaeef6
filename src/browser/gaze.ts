import { lookCellToward } from '../atlas/grid';
import type { Gaze } from '../hosts/player';

/** As OpenPets follows the mouse, but from the pet's middle. */
const USUAL_GAZE = { from: { x: 0.5, y: 0.5 }, deadZonePx: 24, returnMs: 1200 };

/** Reports the look cell that faces the pointer from `pet`, and null once the pointer rests. Returns a stop. */
export function followPointer(
  pet: Element,
  area: EventTarget,
  onLook: (cell: number | null) => void,
  { from, deadZonePx, returnMs }: Omit<Gaze, 'during'> = USUAL_GAZE,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (event: Event): void => {
    const { clientX, clientY } = event as PointerEvent;
    const { x, y, width, height } = pet.getBoundingClientRect();
    const [dx, dy] = [clientX - x - width * from.x, clientY - y - height * from.y];
    onLook(Math.hypot(dx, dy) <= deadZonePx ? null : lookCellToward(dx, dy));
    clearTimeout(timer);
    if (Number.isFinite(returnMs)) timer = setTimeout(() => onLook(null), returnMs);
  };
  const listening = new AbortController();
  for (const type of ['pointermove', 'pointerdown']) area.addEventListener(type, look, listening);
  return () => {
    listening.abort();
    clearTimeout(timer);
    onLook(null);
  };
}
