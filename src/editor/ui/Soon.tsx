import { create } from 'zustand';
import { pull } from 'es-toolkit';
import { startTransition, useEffect, useState, type ReactNode } from 'react';

/**
 * The parts that wait to be built, of which the first has begun. They take turns because React would join them in
 * one transition, and redo all of that in one task whenever the pet steps to its next frame.
 */
const turns: (() => void)[] = [];

/** Whatever else steps often waits meanwhile, or it would keep interrupting them. */
export const useIsBuilding = create(() => false);

/** Builds its children after what is round them has been shown, so that a large screen comes up in short tasks. */
export function Soon({ children }: { readonly children: ReactNode }): ReactNode {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    if (isDue) return;
    const begin = (): void => startTransition(() => setIsDue(true));
    if (turns.push(begin) === 1) begin();
    useIsBuilding.setState(true);
    return () => {
      const wasFirst = turns[0] === begin;
      pull(turns, [begin]);
      if (wasFirst) turns.at(0)?.();
      useIsBuilding.setState(turns.length > 0);
    };
  }, [isDue]);
  return isDue && children;
}
