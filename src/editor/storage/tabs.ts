import { noop } from 'es-toolkit';
import { randomKey } from './database';

const LOCK_PREFIX = 'petsmith-tab-';

/** This tab, among the others that share the database. */
export interface Tabs {
  readonly own: string;
  /** Null where the browser cannot tell, as on a plain-http page. */
  readonly listOpen: () => Promise<ReadonlySet<string> | null>;
}

/** Each tab holds a lock, which the browser takes back however the tab ends. */
export function browserTabs(): Tabs {
  const [own, locks] = [randomKey(), navigator.locks as LockManager | undefined];
  locks?.request(LOCK_PREFIX + own, () => new Promise(noop)).catch(noop);
  return {
    own,
    listOpen: async () => {
      const held = (await locks?.query().catch(() => undefined))?.held;
      return held ? new Set(held.map(({ name = '' }) => name.replace(LOCK_PREFIX, ''))) : null;
    },
  };
}
