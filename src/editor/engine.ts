import { clamp } from 'es-toolkit';
import { Compositor } from '../atlas/compositor';
import { JobPool, type StartThread } from '../jobs/pool';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onCrash);
  return { endpoint: worker, stop: () => worker.terminate() };
};

// At least two, so that a long encode does not hold up the preview.
export const pool = new JobPool(startThread, clamp(navigator.hardwareConcurrency, 2, 4));
export const compositor = new Compositor(pool.jobs());
