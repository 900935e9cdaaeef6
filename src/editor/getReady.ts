import { editor } from './page/editor';
import { pool } from './page/threads';
import { keepForOffline } from './shell/offline';
import { loadWorkspace } from './shell/workspaceParts';

/** Long enough for the first screen to be up and still. */
const SETTLE_MS = 1200;

/** Fetches what an import will need, once the first screen is up or the artist stirs, and then the rest. */
export function getReadySoon(): void {
  const waiting = new AbortController();
  const getReady = (): void => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    pool.warmUp();
    const parts = [
      loadWorkspace(),
      import('./model/verbs/receiveDrop'),
      import('./model/verbs/receiveNotes'),
      import('../import/unzip'),
      editor.engine.checker(),
    ];
    // Whatever fails here is tried again, and reported, when it is needed.
    void Promise.allSettled([...parts, pool.jobs().warmCodecs(), pool.jobs().warmCodecs()])
      .then(keepForOffline)
      .catch(() => undefined);
  };
  setTimeout(getReady, SETTLE_MS);
  for (const type of ['pointerdown', 'dragenter', 'keydown']) addEventListener(type, getReady, waiting);
}
