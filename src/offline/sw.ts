// Keeps the studio for use without a network: the main job before it takes over, and the rest afterwards.
// After an update, it also keeps what older tabs have yet to load.
import { partition } from 'es-toolkit';
import pLimit from 'p-limit';
import { cacheNames, clientsClaim, copyResponse } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PACKED_MAGICK } from '../pixels/wasmFiles';
import { openSideCache, STORE_THE_REST } from '../browser/offlineStore';

interface StudioFile extends PrecacheEntry {
  readonly isLater?: boolean;
}

interface ServiceWorkerScope {
  readonly __WB_MANIFEST: StudioFile[];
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

/** Few enough that what the artist asks for meanwhile is not held up. */
const STORED_AT_ONCE = 3;

const { scope } = self.registration;
const addressOf = ({ url }: StudioFile): string => new URL(url, scope).href;
const keyOf = (file: StudioFile): string =>
  addressOf(file) + (file.revision ? `?revision=${file.revision}` : '');

const [LATER, FIRST] = partition(self.__WB_MANIFEST, ({ isLater }) => !!isLater);
/** ImageMagick is as large as all the others together, so it is kept only once it has been needed. */
const MAGICK: StudioFile = { url: PACKED_MAGICK };
const BESIDE = new Map([...LATER, MAGICK].map((file) => [addressOf(file), file]));

const sideCache = (): Promise<Cache> => openSideCache(scope);

/** Assets are named by their contents, so those of two versions never clash. */
const isAsset = (address: string): boolean => address.startsWith(`${scope}assets/`);

async function fetched(file: StudioFile): Promise<Response> {
  const response = await fetch(addressOf(file), { cache: file.revision ? 'reload' : 'default' });
  // A page cannot be opened from a response that was redirected.
  return response.ok && response.redirected ? copyResponse(response) : response;
}

async function store(file: StudioFile, response: Response): Promise<void> {
  if (response.ok) await (await sideCache()).put(keyOf(file), response);
}

async function fetchedAndStored(file: StudioFile): Promise<Response> {
  const response = await fetched(file);
  // With the disk full, the file is still of use now.
  await store(file, response.clone()).catch(() => undefined);
  return response;
}

async function missingFiles(): Promise<StudioFile[]> {
  const stored = new Set((await (await sideCache()).keys()).map(({ url }) => url));
  // A stored pet may depend on it, so an update keeps it up too.
  const usesMagick = [...stored].some((address) => address.startsWith(new URL('.', addressOf(MAGICK)).href));
  return [...LATER, ...(usesMagick ? [MAGICK] : [])].filter((file) => !stored.has(keyOf(file)));
}

async function storeTheRest(): Promise<boolean> {
  await pLimit(STORED_AT_ONCE).map(await missingFiles(), (file) =>
    fetched(file)
      .then((response) => store(file, response))
      .catch(() => undefined),
  );
  return (await missingFiles()).length === 0;
}

/** Before this version takes over, which clears from the precache whatever it does not list. */
async function retireOldAssets(): Promise<void> {
  const own = new Set(FIRST.map(addressOf));
  const [current, side] = [await caches.open(cacheNames.precache), await sideCache()];
  for (const request of await current.keys()) {
    const response = isAsset(request.url) && !own.has(request.url) && (await current.match(request));
    if (response) await side.put(request, response);
  }
}

async function install(): Promise<void> {
  await retireOldAssets();
  // An update waits until it is whole, or it would take away what works offline now.
  if (self.registration.active && !(await storeTheRest())) throw new Error('Some files could not be stored.');
}

/** A page that is loading runs this version. With no other open, and no newer one waiting, nothing needs them. */
async function dropRetiredIfAlone(): Promise<void> {
  const { installing, waiting } = self.registration;
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (installing || waiting || pages.length > 0) return;
  const [side, own] = [await sideCache(), new Set([...BESIDE.values()].map(keyOf))];
  for (const request of await side.keys()) if (!own.has(request.url)) await side.delete(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener(
  'fetch',
  (event) => event.request.mode === 'navigate' && event.waitUntil(dropRetiredIfAlone()),
);
self.addEventListener('message', (event) => {
  const type = (event.data as { type?: string } | null)?.type;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === STORE_THE_REST)
    event.waitUntil(storeTheRest().then((isWhole) => event.ports[0].postMessage(isWhole)));
});

clientsClaim();
precacheAndRoute(FIRST);
registerRoute(
  ({ url }) => BESIDE.has(url.origin + url.pathname) || isAsset(url.href),
  async ({ url, request }) => {
    const file = BESIDE.get(url.origin + url.pathname);
    const stored = await (await sideCache()).match(file ? keyOf(file) : url.href, { ignoreVary: true });
    return stored ?? (file ? fetchedAndStored(file) : fetch(request));
  },
);
