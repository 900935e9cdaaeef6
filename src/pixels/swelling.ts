// WebAssembly never gives memory back, so a thread says when it has taken much, and is replaced once it is idle.
import type { Size } from './pixels';

/** A sheet is larger. A strip is not, and a thread that has warmed to one cuts the next in half the time. */
const MOST_LEAN_PX = 2.5e6;

let isSwollen = false;

export const hasSwollen = (): boolean => isSwollen;
export const noteSwelling = (): void => void (isSwollen = true);

/** For a picture that has been through a codec. */
export function noteCoded({ width, height }: Size): void {
  if (width * height > MOST_LEAN_PX) noteSwelling();
}
