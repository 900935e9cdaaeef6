import { lookCellToward } from '../atlas/grid';

/** OpenPets' figures; it is the only host that follows the mouse. */
const DEAD_ZONE_PX = 24;
const RETURN_MS = 1200;

/** Reports the look cell that faces the pointer from `pet`, and null once the pointer rests. Returns a stop. */
export function followPointer(
  pet: Element,
  area: EventTarget,
  onLook: (cell: number | null) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (event: Event): void => {
    const { clientX, clientY } = event as PointerEvent;
    const { x, y, width, height } = pet.getBoundingClientRect();
    const [dx, dy] = [clientX - x - width / 2, clientY - y - height / 2];
    onLook(Math.hypot(dx, dy) < DEAD_ZONE_PX ? null : lookCellToward(dx, dy));
    clearTimeout(timer);
    timer = setTimeout(() => onLook(null), RETURN_MS);
  };
  const listening = new AbortController();
  for (const type of ['pointermove', 'pointerdown']) area.addEventListener(type, look, listening);
  return () => {
    listening.abort();
    clearTimeout(timer);
    onLook(null);
  };
}
