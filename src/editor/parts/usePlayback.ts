import { useEffect, useMemo, useState } from 'react';
import type { PetRows } from '../../atlas/rows';
import { stepsOfRow, type Step } from '../../atlas/timing';
import { Playback, prefersStillness } from '../../browser/playback';
import { usePetRows, usePlayhead, useView } from '../page/hooks';

/** The cell that these steps show now, as they loop. For small players beside the main one. */
export function usePlayedCell(steps: readonly Step[], isPlaying = !prefersStillness()): number {
  const [cell, setCell] = useState(steps[0].cell);
  const [playback] = useState(() => new Playback((step) => setCell(step.cell)));
  useEffect(() => {
    if (isPlaying) playback.play(steps);
    return () => playback.stop();
  }, [playback, steps, isPlaying]);
  return isPlaying ? cell : steps[0].cell;
}

/** At the open pet's timing, or that of a `draft` of it. */
export function useLoopingCell(row: number, isPlaying?: boolean, draft?: PetRows): number {
  const open = usePetRows();
  const pet = draft ?? open;
  return usePlayedCell(
    useMemo(() => stepsOfRow(pet, row), [pet, row]),
    isPlaying,
  );
}

/** The cell that the preview's playhead is on. */
export function useShownCell(): number {
  const steps = stepsOfRow(
    usePetRows(),
    useView((view) => view.row),
  );
  return steps[usePlayhead() % steps.length].cell;
}
