import { useEffect, useRef, useState } from 'react';
import { explain, type Message } from '../../messages';

interface Work {
  readonly isBusy: boolean;
  readonly problem: Message | null;
  /** Cancels the work before it. Leaving the screen cancels too. */
  readonly start: (work: (signal: AbortSignal) => Promise<void>) => void;
}

/** Work that belongs to one dialog, which shows its progress and its failure itself. */
export function useWork(): Work {
  const [state, setState] = useState<Omit<Work, 'start'>>({ isBusy: false, problem: null });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const [start] = useState((): Work['start'] => (work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const settle = (problem: Message | null): void =>
      void (signal.aborted || setState({ isBusy: false, problem }));
    setState({ isBusy: true, problem: null });
    work(signal).then(
      () => settle(null),
      (error) => settle(explain(error)),
    );
  });
  return { ...state, start };
}
