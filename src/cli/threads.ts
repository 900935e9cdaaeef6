import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Jobs } from '../jobs/jobs';
import { JobPool, type StartThread } from '../jobs/pool';
import { WORKER_FILE } from './builtFiles';

const MOST_THREADS = 4;
const startThread: StartThread = (onCrash) => {
  const worker = new Worker(WORKER_FILE).on('error', onCrash);
  return { endpoint: nodeEndpoint(worker), stop: () => void worker.terminate() };
};

export async function withJobs<Result>(work: (jobs: Jobs) => Promise<Result>): Promise<Result> {
  const pool = new JobPool(startThread, Math.min(MOST_THREADS, availableParallelism()));
  const finished = new AbortController();
  try {
    pool.warmUp();
    return await work(pool.jobs(finished.signal));
  } finally {
    // After a failure, work that is still under way must not start another thread.
    finished.abort();
    pool.close();
  }
}
