// A field marks itself with `data-draft` while it holds typing that it has not reported. It reports when it is left.

export const hasDraft = (element: Element | null): element is HTMLElement =>
  !!element?.hasAttribute('data-draft');

/** Makes the field report now, while what it was typed for is still the thing selected. */
export function settleField(): void {
  if (hasDraft(document.activeElement)) document.activeElement.blur();
}

/** A browser leaves a field only after a press elsewhere has been acted on, which is too late. */
export function settleFieldsOnPress(): void {
  addEventListener('pointerdown', ({ target }) => target !== document.activeElement && settleField(), true);
}
