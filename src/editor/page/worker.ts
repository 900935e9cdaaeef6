import { attemptAsync } from 'es-toolkit';
import { openSideCache } from '../../browser/offlineStore';
import { bytesOf } from '../../helpers/bytes';
import { BROWSER_JOBS } from '../../jobs/browserJobs';
import { JOBS } from '../../jobs/jobs';
import { serveJobs } from '../../jobs/serveJobs';
import { msg, Problem } from '../../messages';
import { loadWasmWith, PACKED_MAGICK } from '../../pixels/wasmFiles';

/** The built worker lies among the assets. */
const STUDIO_FOLDER = new URL(import.meta.env.DEV ? '/' : '..', location.href);

loadWasmWith(async (name) => {
  if (name !== 'magick') return undefined;
  const address = new URL(PACKED_MAGICK, STUDIO_FOLDER);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Problem(msg('problem.readerMissing'));
  const file = await response.blob();
  // On a first visit, the service worker may not be there yet to keep it.
  await attemptAsync(async () => (await openSideCache(STUDIO_FOLDER.href)).put(address, new Response(file)));
  return bytesOf(file);
});
serveJobs({ ...JOBS, ...BROWSER_JOBS });
