import { once } from 'es-toolkit';
import { create } from 'zustand';
import type { Project } from '../../atlas/projectSchema';

// Whether the browser has promised to keep its storage, and if not, which pets have a copy elsewhere.

interface Keeping {
  readonly mayBeCleared: boolean;
  /** The project that was last saved as a file. */
  readonly filed: Project | null;
}

export const useKeeping = create<Keeping>(() => ({ mayBeCleared: false, filed: null }));

/** Without this, Safari clears a site after a week with no visit, and others do when the disk runs low. */
export const askToBeKept = once(async (): Promise<void> => {
  const isKept = await navigator.storage?.persist().catch(() => false);
  useKeeping.setState({ mayBeCleared: !isKept });
});
