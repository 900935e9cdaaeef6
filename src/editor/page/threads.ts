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

/** It has a thread of its own, since it remembers what it has measured. One that dies is replaced. */
export function startChecker(tools: CheckerTools): RemoteChecker {
  const waiting = new Set<(reason: Problem) => void>();
  const start = (): Promise<unknown> => {
    const worker = new Worker(new URL('./checkerWorker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      worker.terminate();
      running = undefined;
      for (const reject of waiting) reject(new Problem(msg('problem.workerCrashed')));
      waiting.clear();
    });
    return wrap<(tools: CheckerTools, kernels: WebAssembly.Module) => RemoteChecker>(worker)(
      proxy(tools),
      compiledKernels(),
    );
  };
  let running: Promise<unknown> | undefined = start();
  const remote = <Name extends keyof RemoteChecker>(name: Name): RemoteChecker[Name] =>
    ((...given: unknown[]) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        (running ??= start())
          .then((ready) => (ready as Record<Name, (...input: unknown[]) => unknown>)[name](...given))
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      })) as RemoteChecker[Name];
  return {
    lint: remote('lint'),
    prove: remote('prove'),
    repair: remote('repair'),
    steady: remote('steady'),
    lineUp: remote('lineUp'),
  };
}
