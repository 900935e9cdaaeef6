import { noop } from 'es-toolkit';
import type { SourceId } from '../../atlas/project';

const LOCK_PREFIX = 'petsmith-holds ';

/** The sources that open tabs may still need: for their undo, say, or their clipboard. */
export interface Holds {
  /** Replaces what this tab holds. */
  readonly set: (ids: readonly SourceId[]) => void;
  readonly ofAllTabs: () => Promise<SourceId[]>;
}

/**
 * Each tab holds a lock that names its sources, which the browser takes back however the tab ends. A plain-http page
 * has no locks. There a source may be deleted early, and the tab that needs it then stores it again.
 */
export function browserHolds(): Holds {
  const locks = navigator.locks as LockManager | undefined;
  let held = { name: '', release: noop };
  return {
    set(ids) {
      const [name, before] = [LOCK_PREFIX + ids.join(' '), held];
      if (name === before.name) return;
      const released = new Promise<void>((release) => (held = { name, release }));
      locks?.request(name, { mode: 'shared' }, () => released).catch(noop);
      before.release();
    },
    async ofAllTabs() {
      const { held: granted = [], pending = [] } = (await locks?.query()) ?? {};
      return [...granted, ...pending].flatMap(({ name = '' }) =>
        name.startsWith(LOCK_PREFIX) && name !== LOCK_PREFIX ? name.split(' ').slice(1) : [],
      );
    },
  };
}
