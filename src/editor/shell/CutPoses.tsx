import { useMemo, type ReactNode } from 'react';
import { greatest } from '../../helpers/numbers';
import { t } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { PixelsCanvas } from '../parts/PixelsCanvas';
import { usePlayedCell } from '../parts/usePlayback';
import { evenSteps } from '../parts/useTakeCells';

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
