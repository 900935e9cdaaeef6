import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { CELL, COLUMNS } from '../../atlas/grid';
import { stepsOf } from '../../atlas/timing';
import { drawCell } from '../../browser/sheetCanvas';
import { greatest } from '../../helpers/numbers';
import { t } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { usePet } from '../page/hooks';
import { PixelsCanvas } from '../parts/PixelsCanvas';
import { usePlayedCell } from '../parts/usePlayback';
import { evenSteps } from '../parts/useTakeCells';
import { useComputed } from '../ui/useComputed';

/** A strip that has just been cut, playing at one scale, before it has a place in a pet. */
export function CutPoses({ poses }: { readonly poses: readonly Pixels[] }): ReactNode {
  const pose = poses[usePlayedCell(useMemo(() => evenSteps(poses.length), [poses]))];
  const longest = greatest(poses.flatMap(({ width, height }) => [width, height]));
  return (
    <div className="cut-poses">
      <PixelsCanvas
        pixels={pose}
        role="img"
        aria-label={t('task.firstStrip')}
        style={{ width: `${(100 * pose.width) / longest}%` }}
      />
    </div>
  );
}

const IDLE = stepsOf('idle', undefined);

/**
 * A finished pet, playing from the browser's own decoder while its exact pixels are decoded. They are only shown.
 * With no pet open, it is the preview until the workspace has come.
 */
export function EarlySheet({ sheet }: { readonly sheet: Blob }): ReactNode {
  const [canvas, cell, hasPet] = [useRef<HTMLCanvasElement>(null), usePlayedCell(IDLE), usePet(Boolean)];
  const { value: row } = useComputed(
    useCallback(() => createImageBitmap(sheet, 0, 0, COLUMNS * CELL.width, CELL.height), [sheet]),
  );
  useLayoutEffect(
    () => void (canvas.current && row && drawCell(canvas.current, row, cell)),
    [canvas, row, cell],
  );
  useEffect(() => () => row?.close(), [row]);
  return (
    <section className="cut-poses" aria-label={hasPet ? undefined : t('preview.label')}>
      <canvas ref={canvas} width={CELL.width} height={CELL.height} aria-hidden />
    </section>
  );
}
