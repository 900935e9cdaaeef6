import type { InputFile } from '../../import/file';

type Catcher = (files: readonly InputFile[]) => void;

/** Marks the drag of a picture that the studio offers, such as a guide, which must not come back in as art. */
export const OWN_PICTURE = 'application/x-petsmith';

let catcher: Catcher | undefined;

export const dropCatcher = (): Catcher | undefined => catcher;

/** Takes dropped and pasted files for some other purpose than importing. Returns a function that stops it. */
export function catchDrops(next: Catcher): () => void {
  catcher = next;
  return () => (catcher = undefined);
}
