import { useEffect, useRef, useState } from 'react';
import { explain, type Message } from '../../messages';

export interface Computed<Value> {
  /** The latest result, which stays while the next is worked out. */
  readonly value: Value | undefined;
  readonly isStale: boolean;
  readonly problem: Message | null;
}

/**
 * Keeps up with `compute`, which must be memoised. One runs at a time, so a slider cannot build up a queue.
 * Its signal aborts when the component leaves the screen.
 */
export function useComputed<Value>(compute: (signal: AbortSignal) => Promise<Value>): Computed<Value> {
  const [result, setResult] = useState<{ of?: unknown; value?: Value; problem: Message | null }>({
    problem: null,
  });
  const running = useRef<Promise<void>>(Promise.resolve());
  const shown = useRef(new AbortController());
  useEffect(() => {
    const controller = (shown.current = new AbortController());
    return () => controller.abort();
  }, []);
  useEffect(() => {
    let isWanted = true;
    running.current = running.current.then(async () => {
      if (!isWanted) return;
      try {
        setResult({ of: compute, value: await compute(shown.current.signal), problem: null });
      } catch (error) {
        setResult({ of: compute, problem: explain(error) });
      }
    });
    return () => void (isWanted = false);
  }, [compute]);
  return { value: result.value, problem: result.problem, isStale: result.of !== compute };
}
