import { expose, transfer, type Endpoint } from 'comlink';
import { explain, type Message } from '../messages';
import { hasSwollen } from '../pixels/swelling';
import type { JobName } from './jobs';

/** An Error loses its fields between threads, so a failure travels as its message. */
export type Outcome = { result: unknown; isSwollen: boolean } | { problem: Message };
export type RunJob = (name: JobName, input: unknown[]) => Promise<Outcome>;

/** The worker's side of the pool. */
export function serveJobs(jobs: Partial<Record<JobName, unknown>>, endpoint?: Endpoint): void {
  const run: RunJob = async (name, input) => {
    try {
      const result: unknown = await (jobs[name] as (...input: unknown[]) => unknown)(...input);
      return transfer({ result, isSwollen: hasSwollen() }, [...buffersIn(result, new Set())]);
    } catch (error) {
      return { problem: explain(error) };
    }
  };
  expose(run, endpoint);
}

/** Pixel buffers are handed over rather than copied. */
function buffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) return found.add(value.buffer as ArrayBuffer);
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}
