import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../../helpers/paths';
import { t } from '../../../messages';
import type { Asking } from '../../model/questions';
import { CellCanvas } from '../../parts/CellCanvas';
import { usePlayedFigure } from '../../parts/usePlayedFigure';
import { Dialog } from '../../ui/Dialog';

/** The run plays as it is drawn and mirrored, and the artist picks the one that goes to the right. */
export function FacingDialog({ given: { figures }, answer }: Asking<'facing'>): ReactNode {
  const cell = usePlayedFigure(figures);
  return (
    <Dialog title={t('facing.title')} onClose={() => answer('unsaid')}>
      <p className="muted">{t('facing.lead', { file: baseName(figures[0].name) })}</p>
      <div className="comparison facing-choices">
        {(['right', 'left'] as const).map((faces) => (
          <button key={faces} type="button" className="tile" onClick={() => answer(faces)}>
            <CellCanvas cell={cell} data-backdrop="chosen" data-mirrored={faces === 'left'} />
            <span>
              {t(faces === 'left' ? 'facing.mirrored' : 'facing.asDrawn')}{' '}
              <ArrowRight size={14} aria-hidden />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
