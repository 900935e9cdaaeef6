import { useCallback, type ReactNode } from 'react';
import { fitOf } from '../../../atlas/fit';
import { msg, t } from '../../../messages';
import { jumpHeightIn, LEAST_LIFT_PX, setJumpHeight } from '../../../motion/steady/jumpHeight';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { editing, LiveSlider } from '../../parts/live';
import { Part } from '../../parts/Part';
import { useComputed } from '../../ui/useComputed';

const MOST_PX = 100;

export function JumpHeight(): ReactNode {
  const project = useProject();
  // A draft's cells would move under the hand that drags them.
  const bare = useComputed(useCallback(() => editor.compositor.renderBare(project), [project])).value;
  const heightPx = bare && jumpHeightIn(bare);
  if (!bare || heightPx === undefined || heightPx === null) return null;
  const scaleAt = (px: number): number => fitOf(setJumpHeight(bare, px)(project)).scale;
  const costAt = (px: number): string => {
    const percent = Math.round(100 * (1 - scaleAt(px) / scaleAt(0)));
    return percent > 0 ? t('jump.costs', { percent }) : t('jump.free');
  };
  return (
    <Part title={t('jump.part')}>
      <LiveSlider
        label={t('jump.height')}
        value={heightPx}
        // Any lower, and a drawn arc could not be told from a flat row.
        least={Math.min(LEAST_LIFT_PX, heightPx)}
        most={Math.max(MOST_PX, heightPx)}
        unit=" px"
        hintFor={costAt}
        {...editing(msg('edit.jumpHeight'), (px: number) => setJumpHeight(bare, px))}
      />
    </Part>
  );
}
