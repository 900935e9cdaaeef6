import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Engine, type Context } from '../core/engine';
import type { OnProgress } from '../import/context';
import { JobPool, type StartThread } from '../jobs/pool';
import { say, t } from '../messages';
import { loadNodeKernels } from '../node/nodeCodecs';
import { loadNodeModel } from '../node/nodeModel';
import { WORKER_FILE } from './builtFiles';
import { showProgress } from './terminal';

const MOST_THREADS = 4;
/** Cutting makes many short-lived runs, which a small nursery would copy over and over. */
const YOUNG_HEAP_MB = 96;
const startThread: StartThread = (onCrash) => {
  const worker = new Worker(WORKER_FILE, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } }).on(
    'error',
    onCrash,
  );
  return { endpoint: nodeEndpoint(worker), stop: () => void worker.terminate() };
};

export async function withEngine<Result>(
  work: (newContext: () => Context) => Promise<Result>,
): Promise<Result> {
  loadNodeKernels();
  const pool = new JobPool(startThread, Math.min(MOST_THREADS, availableParallelism()));
  try {
    pool.warmUp();
    return await work(() => new Engine(pool.jobs, { loadModel: loadNodeModel }).context());
  } finally {
    pool.close();
    showProgress('');
  }
}

const onProgress: OnProgress = (done, total, stage) =>
  showProgress(stage ? say(stage) : t('cli.readSoFar', { done, total }));

/** For a command that works on one pet, and shows how far it has come. */
export function withContext<Result>(work: (context: Context) => Promise<Result>): Promise<Result> {
  return withEngine((newContext) => {
    showProgress(t('cli.reading'));
    return work({ ...newContext(), onProgress });
  });
}
