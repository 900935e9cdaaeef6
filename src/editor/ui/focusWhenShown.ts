const MOST_WAIT_MS = 3000;

/** Focuses what `find` gives, once it gives something and no menu or dialog is still closing. A click or a key calls that off. */
export function focusWhenShown(find: () => HTMLElement | null): void {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const look = (): void => {
    if (waiting.signal.aborted) return;
    const element = document.querySelector('[role=menu], [role=dialog]') ? null : find();
    if (!element) return void requestAnimationFrame(look);
    giveUp();
    element.focus();
    if (element instanceof HTMLInputElement) element.select();
  };
  setTimeout(giveUp, MOST_WAIT_MS);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, giveUp, { capture: true, signal: waiting.signal });
  requestAnimationFrame(look);
}
