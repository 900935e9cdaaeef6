import { proxy, wrap } from 'comlink';
import { clamp } from 'es-toolkit';
import type { CheckerTools } from '../../core/checker';
import type { RemoteChecker } from '../../core/engine';
import { JobPool, type StartThread } from '../../jobs/pool';
import { msg, Problem } from '../../messages';
import { compiledKernels } from '../../pixels/kernels';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onCrash);
  return { endpoint: worker, stop: () => worker.terminate() };
};

export const pool = new JobPool(startThread, clamp(navigator.hardwareConcurrency, 2, 4));

/** It has a thread of its own, since it remembers what it has measured. */
class CheckerThread {
  private readonly worker = new Worker(new URL('./checkerWorker.ts', import.meta.url), { type: 'module' });
  private readonly waiting = new Set<(reason: Problem) => void>();
  private readonly ready: Promise<unknown>;
  isRetired = false;

  constructor(tools: CheckerTools, kernels: WebAssembly.Module) {
    this.worker.addEventListener('error', () => {
      for (const reject of this.waiting) reject(new Problem(msg('problem.workerCrashed')));
      this.waiting.clear();
      this.retire();
    });
    this.ready = wrap<(tools: CheckerTools, kernels: WebAssembly.Module) => RemoteChecker>(this.worker)(
      proxy(tools),
      kernels,
    );
  }

  ask(name: keyof RemoteChecker, given: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.ready
        .then((checker) => (checker as Record<typeof name, (...input: unknown[]) => unknown>)[name](...given))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject) && this.isRetired && this.retire());
    });
  }

  /** It ends once it has given the answers that it owes. */
  retire(): void {
    this.isRetired = true;
    if (this.waiting.size === 0) this.worker.terminate();
  }
}

let checkerThread: CheckerThread | undefined;

/** Ending a thread is the one way to have its memory back at once. */
export const forgetMeasurements = (): void => checkerThread?.retire();

export function startChecker(tools: CheckerTools): RemoteChecker {
  const thread = (): CheckerThread =>
    checkerThread && !checkerThread.isRetired
      ? checkerThread
      : (checkerThread = new CheckerThread(tools, compiledKernels()));
  const remote = <Name extends keyof RemoteChecker>(name: Name): RemoteChecker[Name] =>
    ((...given: unknown[]) => thread().ask(name, given)) as RemoteChecker[Name];
  thread();
  return {
    lint: remote('lint'),
    prove: remote('prove'),
    repair: remote('repair'),
    steady: remote('steady'),
    lineUp: remote('lineUp'),
  };
}
