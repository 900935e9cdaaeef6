import { useEffect, useRef, useState } from 'react';
import type { OnProgress } from '../../import/context';
import { explain, type Message } from '../../messages';
import { wasCancelled } from '../model/notices';

export interface Work {
  readonly isBusy: boolean;
  readonly problem: Message | null;
  readonly stage?: Message;
  /** From 0 to 1, when it is known. */
  readonly progress?: number;
  readonly cancel: () => void;
  /** Cancels the work before it. Leaving the screen cancels too. */
  readonly start: (work: (signal: AbortSignal, onProgress: OnProgress) => Promise<void>) => void;
}

/** Work that belongs to one dialog, which shows its progress and its failure itself. */
export function useWork(): Work {
  const [state, setState] = useState<Omit<Work, 'start' | 'cancel'>>({ isBusy: false, problem: null });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const [start] = useState((): Work['start'] => (work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const settle = (problem: Message | null): void =>
      void (signal.aborted || setState({ isBusy: false, problem }));
    setState({ isBusy: true, problem: null });
    const onProgress: OnProgress = (done, total, stage) =>
      void (
        signal.aborted ||
        setState({ isBusy: true, problem: null, stage, progress: total > 0 ? done / total : undefined })
      );
    work(signal, onProgress).then(
      () => settle(null),
      (error) => settle(wasCancelled(error) ? null : explain(error)),
    );
  });
  const cancel = (): void => {
    running.current?.abort();
    setState({ isBusy: false, problem: null });
  };
  return { ...state, start, cancel };
}
