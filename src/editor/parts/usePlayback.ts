import { useEffect, useMemo, useState } from 'react';
import type { Project } from '../../atlas/project';
import { stepsOfRow, type Step } from '../../atlas/timing';
import { Playback, prefersStillness } from '../../browser/playback';
import { usePlayhead, useTracks, useView } from '../page/hooks';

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

export function useLoopingCell(row: number, tracks: Project['tracks'], isPlaying?: boolean): number {
  return usePlayedCell(
    useMemo(() => stepsOfRow(row, tracks), [row, tracks]),
    isPlaying,
  );
}

/** The cell that the preview's playhead is on. */
export function useShownCell(): number {
  const steps = stepsOfRow(
    useView((view) => view.row),
    useTracks(),
  );
  return steps[usePlayhead() % steps.length].cell;
}
