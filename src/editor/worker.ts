import { bytesOf } from '../helpers/bytes';
import { serveJobs } from '../jobs/serveJobs';
import { msg, Problem } from '../messages';
import { loadWasmWith, PACKED_MAGICK } from '../pixels/wasmFiles';

/** The built worker lies among the assets. */
const STUDIO_FOLDER = new URL(import.meta.env.DEV ? '/' : '..', location.href);

loadWasmWith(async (name) => {
  if (name !== 'magick') return undefined;
  const response = await fetch(new URL(PACKED_MAGICK, STUDIO_FOLDER)).catch(() => null);
  if (!response?.ok) throw new Problem(msg('problem.partMissing'));
  return bytesOf(await response.blob());
});
serveJobs();
