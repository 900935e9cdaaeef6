import { useCallback, useMemo, type ReactNode } from 'react';
import { spreadEvenly } from '../../atlas/edits/cells';
import { DEFAULT_BASELINE_Y } from '../../atlas/project';
import type { Figure } from '../../cutout/figure';
import { placeKeepingOffsets } from '../../motion/keepOffsets';
import { compositor } from '../engine';
import { usePlayedCell } from '../preview/usePlayback';
import { CellCanvas } from '../ui/CellCanvas';
import { useComputed } from '../ui/useComputed';

const USUAL_FRAME_MS = 140;
/** Enough to judge a motion by, without filling memory. */
const MOST_SHOWN = 60;

/** Plays figures that are not placed yet, as they were drawn. */
export function FigurePlayer({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  const shown = useMemo(
    () => spreadEvenly(figures.length, Math.min(figures.length, MOST_SHOWN)).map((at) => figures[at]),
    [figures],
  );
  const cells = useComputed(
    useCallback(() => {
      // A strip's poses lie side by side, so each is centred alone.
      const rows = shown[0].motion ? [shown] : shown.map((figure) => [figure]);
      const frames = rows.flatMap(
        (row) => placeKeepingOffsets([{ figures: row, airborne: true }], DEFAULT_BASELINE_Y)[0],
      );
      return compositor.render(frames);
    }, [shown]),
  ).value;
  const steps = useMemo(
    () =>
      shown.map(({ motion }, cell) => ({
        cell,
        durationMs: ((motion?.durationMs || USUAL_FRAME_MS) * figures.length) / shown.length,
      })),
    [shown, figures],
  );
  const cell = usePlayedCell(steps);
  return <CellCanvas cell={cells?.[cell]} data-backdrop="checker" />;
}
