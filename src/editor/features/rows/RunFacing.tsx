import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SideRun } from '../../../atlas/actions';
import { bareCells } from '../../../atlas/renderedCell';
import { shareOf } from '../../../helpers/lists';
import { msg, t } from '../../../messages';
import { framesOfRun, goesBackwards, sideOfRun, turnedIf, turnRun } from '../../../motion/runFacing';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { Part } from '../../parts/Part';
import { IconButton } from '../../ui/Button';

/** The arrow shows how the take faces as it is drawn. */
export function RunFacing({ run }: { readonly run: SideRun }): ReactNode {
  const project = useProject();
  const isBackwards = useRendered(({ cells }) => goesBackwards(project, bareCells(cells), run));
  const frames = framesOfRun(project, run);
  if (frames.length === 0) return null;
  const isMirrored = shareOf(frames, ({ placement }) => placement.flipped) > 0.5;
  const side = turnedIf(isMirrored !== isBackwards, sideOfRun(run));
  return (
    <Part title={t('facing.part')}>
      <div className="button-row">
        <IconButton
          icon={side === 'left' ? ArrowLeft : ArrowRight}
          label={t('command.turnRun')}
          onPress={() => editor.commit(msg('command.turnRun'), turnRun(run))}
        />
        {t('facing.drawn', { side: msg(`side.${side}`) })}
      </div>
      <p className="field-hint">
        {t(isBackwards ? 'facing.backwards' : isMirrored ? 'facing.turned' : 'facing.onward')}
      </p>
    </Part>
  );
}
