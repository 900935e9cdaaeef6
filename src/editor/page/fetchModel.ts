import { noop, sumBy } from 'es-toolkit';
import type { LoadModel } from '../../core/engine';
import { gatherModel, MODEL_FILES, type ModelFile, type ModelFiles } from '../../cutout/matte/modelFiles';
import { bytesOf, hashOf, type Bytes } from '../../helpers/bytes';
import { inMegabytes } from '../../import/limits';
import { msg, Problem } from '../../messages';
import { SITE } from './site';

const CACHE = 'petsmith-model';
const TOTAL_BYTES = sumBy(Object.values(MODEL_FILES), ({ bytes }) => bytes);

let fetched: ModelFiles | undefined;

/** From the studio's own address the first time, and from the browser's cache after that, so that it works offline. */
export const fetchModel: LoadModel = async (onProgress, signal) => {
  if (fetched) return fetched;
  // Plain-http pages and private windows may have no cache.
  const cache = await (globalThis.caches as CacheStorage | undefined)?.open(CACHE).catch(() => undefined);
  const addressOf = ({ path }: ModelFile): string => new URL(path, SITE).href;
  let receivedBytes = 0;
  const onChunk = (bytes: number): void =>
    onProgress?.(
      (receivedBytes += bytes),
      TOTAL_BYTES,
      msg('task.fetchingModel', { megabytes: Math.round(inMegabytes(TOTAL_BYTES)) }),
    );
  fetched = await gatherModel(async (file) => {
    const kept = await cache?.match(addressOf(file));
    if (kept) return kept.blob();
    const blob = await download(addressOf(file), onChunk, signal).catch(() => null);
    signal?.throwIfAborted();
    if (!blob || (await hashOf(await bytesOf(blob))) !== file.sha256)
      throw new Problem(msg('model.unreachable'));
    await cache?.put(addressOf(file), new Response(blob)).catch(noop);
    return blob;
  });
  const current = Object.values(MODEL_FILES).map(addressOf);
  for (const request of (await cache?.keys()) ?? [])
    if (!current.includes(request.url)) await cache?.delete(request);
  return fetched;
};

async function download(
  address: string,
  onChunk: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<Blob> {
  const counting = new TransformStream<Bytes, Bytes>({
    transform(chunk, stream) {
      onChunk(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response((await fetch(address, { signal })).body?.pipeThrough(counting)).blob();
}
