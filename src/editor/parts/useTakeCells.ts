import { range } from 'es-toolkit';
import { useCallback, useMemo } from 'react';
import { actionOfRow } from '../../atlas/actions';
import { spreadEvenly } from '../../atlas/edits/cells';
import { columnOf } from '../../atlas/grid';
import type { Frame, KeptTake } from '../../atlas/project';
import type { RenderedCell, RenderedCells } from '../../atlas/renderedCell';
import { stepsOf, type Step } from '../../atlas/timing';
import { editor } from '../page/editor';
import { useComputed } from '../ui/useComputed';
import { useSame } from '../ui/useSame';
import { usePlayedCell } from './usePlayback';

const POSE_MS = 140;
const NOT_RENDERED: RenderedCells = [];
/** Enough to judge a motion by, without filling memory. */
export const MOST_PLAYED = 48;

/** Poses that have no timing yet, one after another. */
export const evenSteps = (count: number): Step[] =>
  range(count).map((cell) => ({ cell, durationMs: POSE_MS }));

interface TakeCells {
  /** In the order of a row's cells. */
  readonly frames: readonly (Frame | null)[];
  readonly cells: RenderedCells;
  /** The one that is playing now. */
  readonly playing: RenderedCell | null | undefined;
}

/** Renders a take, and plays it as its row would. */
export function useTakeCells({ row, isFitted, ...take }: KeptTake): TakeCells {
  const all = useSame(take.frames);
  const track = useSame(take.track);
  const frames = useMemo(
    () => spreadEvenly(all.length, Math.min(all.length, MOST_PLAYED)).map((at) => all[at]),
    [all],
  );
  const render = useCallback(() => editor.compositor.render(frames), [frames]);
  const { value: cells = NOT_RENDERED } = useComputed(render);
  const steps = useMemo(() => {
    const action = isFitted ? actionOfRow(row ?? -1) : undefined;
    return action
      ? stepsOf(action, track).map((step) => ({ ...step, cell: columnOf(step.cell) }))
      : evenSteps(frames.length);
  }, [row, isFitted, track, frames.length]);
  return { frames, cells, playing: cells[usePlayedCell(steps)] };
}
