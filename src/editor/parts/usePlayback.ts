import { useEffect, useMemo, useState } from 'react';
import type { Project } from '../../atlas/project';
import { stepsOfRow, type Step } from '../../atlas/timing';
import { Playback, prefersStillness } from '../../browser/playback';
import { usePlayhead, useTracks, useView } from '../page/hooks';

/** The cell that these steps show now, as they loop. For small players beside the main one. */
export function usePlayedCell(steps: readonly Step[]): number {
  const [cell, setCell] = useState(steps[0].cell);
  const [playback] = useState(() => new Playback((step) => setCell(step.cell)));
  useEffect(() => {
    if (!prefersStillness()) playback.play(steps);
    return () => playback.stop();
  }, [playback, steps]);
  return prefersStillness() ? steps[0].cell : cell;
}

export function useLoopingCell(row: number, tracks: Project['tracks']): number {
  return usePlayedCell(useMemo(() => stepsOfRow(row, tracks), [row, tracks]));
}

/** The cell that the preview's playhead is on. */
export function useShownCell(): number {
  const steps = stepsOfRow(
    useView((view) => view.row),
    useTracks(),
  );
  return steps[usePlayhead() % steps.length].cell;
}
