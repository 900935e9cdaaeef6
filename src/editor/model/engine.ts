import { clamp } from 'es-toolkit';
import { Engine } from '../../core/engine';
import { JobPool, type StartThread } from '../../jobs/pool';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onCrash);
  return { endpoint: worker, stop: () => worker.terminate() };
};

export const pool = new JobPool(startThread, clamp(navigator.hardwareConcurrency, 2, 4));
export const engine = new Engine(pool.jobs, async (...given) =>
  (await import('./fetchModel')).fetchModel(...given),
);
export const { compositor } = engine;
