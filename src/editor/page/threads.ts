import { proxy, wrap } from 'comlink';
import { clamp, noop } from 'es-toolkit';
import type { CheckerTools } from '../../core/checker';
import type { RemoteChecker } from '../../core/engine';
import { JobPool, type StartThread } from '../../jobs/pool';
import { msg, Problem } from '../../messages';

const startThread: StartThread = (onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', onCrash);
  return { endpoint: worker, stop: () => worker.terminate() };
};

export const pool = new JobPool(startThread, clamp(navigator.hardwareConcurrency, 2, 4));

/** It has a thread of its own, since it remembers what it has measured. One that dies is replaced. */
export function startChecker(tools: CheckerTools): RemoteChecker {
  const start = (): { checker: Promise<unknown>; crash: Promise<never> } => {
    const worker = new Worker(new URL('./checkerWorker.ts', import.meta.url), { type: 'module' });
    const crash = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        worker.terminate();
        running = undefined;
        reject(new Problem(msg('problem.workerCrashed')));
      }),
    );
    crash.catch(noop);
    return { checker: wrap<(tools: CheckerTools) => RemoteChecker>(worker)(proxy(tools)), crash };
  };
  let running: ReturnType<typeof start> | undefined = start();
  const remote = <Name extends keyof RemoteChecker>(name: Name): RemoteChecker[Name] =>
    (async (...given: unknown[]) => {
      const { checker, crash } = (running ??= start());
      const answer = checker.then((ready) =>
        (ready as Record<Name, (...input: unknown[]) => unknown>)[name](...given),
      );
      return Promise.race([answer, crash]);
    }) as RemoteChecker[Name];
  return { lint: remote('lint'), prove: remote('prove'), repair: remote('repair'), steady: remote('steady') };
}
