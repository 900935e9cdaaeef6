import { msg, Problem } from '../messages';
import { reportProblem, showNotice } from './state/notices';
import { useSaveState, whenSaved } from './storage/autosave';

/** Keeps the whole studio for use without a network, and offers a new version rather than forcing it. */
export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('sw.js');
  async function update(): Promise<void> {
    await whenSaved();
    if (useSaveState.getState() === 'failed') throw new Problem(msg('update.unsaved'));
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  }
  const offers = [{ label: msg('update.now'), run: () => void update().catch(reportProblem) }];
  worker.addEventListener('waiting', () =>
    showNotice({ kind: 'report', title: msg('update.ready'), lines: [msg('update.note')], offers }),
  );
  await worker.register();
}
