// Keeps the studio for use without a network. After an update, it also keeps what older tabs have yet to load.
import { cacheNames, clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface ServiceWorkerScope {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (
      event: MessageEvent & { waitUntil(work: Promise<unknown>): void; readonly request: Request },
    ) => void,
  ): void;
}

declare const self: ServiceWorkerScope;

const FILES = self.__WB_MANIFEST;
const RETIRED = `petsmith-retired-${self.registration.scope}`;

/** Assets are named by their contents, so those of two versions never clash. */
const isAsset = (address: string): boolean => address.startsWith(`${self.registration.scope}assets/`);

/** Before this version takes over, which clears from the main cache whatever it does not list. */
async function retireOldAssets(): Promise<void> {
  const own = new Set(FILES.map(({ url }) => new URL(url, self.registration.scope).href));
  const [current, retired] = [await caches.open(cacheNames.precache), await caches.open(RETIRED)];
  for (const request of await current.keys()) {
    const response = isAsset(request.url) && !own.has(request.url) && (await current.match(request));
    if (response) await retired.put(request, response);
  }
}

/** A page that is loading runs this version. With no other open, and no newer one waiting, nothing needs them. */
async function dropRetiredIfAlone(): Promise<void> {
  const { installing, waiting } = self.registration;
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (!installing && !waiting && pages.length === 0) await caches.delete(RETIRED);
}

self.addEventListener('install', (event) => event.waitUntil(retireOldAssets()));
self.addEventListener(
  'fetch',
  (event) => event.request.mode === 'navigate' && event.waitUntil(dropRetiredIfAlone()),
);
self.addEventListener(
  'message',
  ({ data }) => (data as { type?: string } | null)?.type === 'SKIP_WAITING' && void self.skipWaiting(),
);

clientsClaim();
precacheAndRoute(FILES);
registerRoute(
  ({ url }) => isAsset(url.href),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: RETIRED, ignoreVary: true })) ?? fetch(request),
);
