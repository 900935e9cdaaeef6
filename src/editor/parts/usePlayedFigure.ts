import { useCallback, useMemo } from 'react';
import { spreadEvenly } from '../../atlas/edits/cells';
import { CELL } from '../../atlas/grid';
import { DEFAULT_BASELINE_Y, type Recipe } from '../../atlas/project';
import type { RenderedCell } from '../../atlas/renderedCell';
import { cropOnCanvas, type Figure } from '../../cutout/figure';
import { greatest } from '../../helpers/numbers';
import { scaleToFit } from '../../motion/fitScale';
import { footingsOf } from '../../motion/steady/lifts';
import { rightOf } from '../../pixels/geometry';
import { editor } from '../page/editor';
import { useComputed } from '../ui/useComputed';
import { usePlayedCell } from './usePlayback';
import { evenSteps, MOST_PLAYED } from './useTakeCells';

/** Plays figures that are not placed yet, at one scale and with their lift, as they were drawn. */
export function usePlayedFigure(figures: readonly Figure[]): RenderedCell | null | undefined {
  const shown = useMemo(
    () => spreadEvenly(figures.length, Math.min(figures.length, MOST_PLAYED)).map((at) => figures[at]),
    [figures],
  );
  const cells = useComputed(useCallback(() => editor.compositor.render(asDrawn(shown)), [shown])).value;
  const steps = useMemo(
    () =>
      evenSteps(shown.length).map(({ cell, durationMs }) => ({
        cell,
        durationMs: ((shown[cell].motion?.durationMs || durationMs) * figures.length) / shown.length,
      })),
    [shown, figures],
  );
  const cell = usePlayedCell(steps);
  return cells?.[cell];
}

function asDrawn(figures: readonly Figure[]): Recipe[] {
  const footings = footingsOf({ action: 'jumping', poses: figures, playedCount: figures.length });
  const width =
    2 *
    greatest(figures.map(({ shape: { box, centreX } }) => Math.max(centreX - box.x, rightOf(box) - centreX)));
  const height = greatest(
    figures.map(({ shape }, at) => footings[at].lift + footings[at].feetY - shape.box.y),
  );
  const scale = scaleToFit({ width, height }, DEFAULT_BASELINE_Y);
  return figures.map((figure, at) => {
    const [{ name, art, shape, block }, corner, { feetY, lift }] = [
      figure,
      cropOnCanvas(figure),
      footings[at],
    ];
    const x = CELL.width / 2 + (corner.x - shape.centreX) * scale;
    const y = DEFAULT_BASELINE_Y + (corner.y - feetY - lift) * scale;
    return { name, art, placement: { x, y, scale, flipped: false, crisp: block !== null && scale > 1 } };
  });
}
