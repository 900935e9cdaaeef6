import { create } from 'zustand';
import { STORE_THE_REST } from '../../browser/offlineStore';
import { msg, Problem } from '../../messages';
import { editor } from '../page/editor';

const RETRY_MS = 60_000;

export const useIsOfflineReady = create<boolean>(() => false);

/** Keeps the whole studio for use without a network, and offers a new version rather than forcing it. */
export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox, messageSW } = await import('workbox-window');
  const worker = new Workbox('sw.js');
  async function update(): Promise<void> {
    await editor.repository.whenIdle();
    if (editor.repository.unsaved.length > 0) throw new Problem(msg('update.unsaved'));
    // Another tab may have let the new version in already.
    if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    worker.messageSkipWaiting();
  }
  const offers = [{ label: msg('update.now'), run: update }];
  const offer = (): void =>
    editor.notices.show({ kind: 'report', title: msg('update.ready'), lines: [msg('update.note')], offers });
  worker.addEventListener('waiting', offer);
  await worker.register();
  const storeTheRest = async (): Promise<void> => {
    const { active } = await navigator.serviceWorker.ready;
    if (active && (await messageSW(active, { type: STORE_THE_REST })) === true)
      useIsOfflineReady.setState(true);
    else setTimeout(() => void storeTheRest(), RETRY_MS);
  };
  await storeTheRest();
}
