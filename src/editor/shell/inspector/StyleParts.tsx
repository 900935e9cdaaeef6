import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { cellsIn, stylesIn, type Scope } from '../../../atlas/style/edits';
import { changesColour, FINISH_SETTINGS } from '../../../atlas/style/look';
import { t } from '../../../messages';
import { ColourSettings } from '../../features/styling/ColourSettings';
import { FinishSettings } from '../../features/styling/FinishSettings';
import { useProject } from '../../model/document';
import { setPartOpen, useOpenParts, type StylePart } from '../../model/openParts';
import '../../features/styling/styling.css';

const Wardrobe = lazy(() => import('../../features/wearing/Wardrobe'));

/** The style of the pet, of a row or of some frames. */
export function StyleParts({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const { own } = stylesIn(project, scope);
  const cells = cellsIn(project, scope);
  const isPet = scope.of === 'pet';
  // A swatch that is chosen in one row means nothing in the next.
  const key = JSON.stringify(scope);
  if (!cells.some((cell) => project.cells[cell])) return null;
  return (
    <>
      <StyleFold
        part="colour"
        isUsed={changesColour(own) || cells.some((cell) => project.cells[cell]?.matches)}
      >
        <ColourSettings key={key} scope={scope} />
      </StyleFold>
      <StyleFold
        part="finish"
        isUsed={
          FINISH_SETTINGS.some((name) => name in own) || (isPet && !!(project.pixelGrid ?? project.fillsCell))
        }
      >
        <FinishSettings key={key} scope={scope} />
      </StyleFold>
      <StyleFold part="wear" isUsed={isPet ? !!project.layers : !!own.wears}>
        <Suspense>
          <Wardrobe scope={scope} />
        </Suspense>
      </StyleFold>
    </>
  );
}

interface FoldProps {
  readonly part: StylePart;
  readonly isUsed: boolean;
  readonly children: ReactNode;
}

function StyleFold({ part, isUsed, children }: FoldProps): ReactNode {
  const fold = useRef<HTMLDetailsElement>(null);
  const { open, wanted } = useOpenParts();
  const isOpen = open.includes(part);
  useEffect(() => {
    if (wanted !== part) return;
    fold.current?.scrollIntoView({ block: 'start' });
    useOpenParts.setState({ wanted: undefined });
  }, [wanted, part]);
  return (
    <details
      ref={fold}
      className="fold inspector-part style-fold"
      open={isOpen}
      onToggle={({ currentTarget }) => currentTarget.open !== isOpen && setPartOpen(part, !isOpen)}
    >
      <summary>
        {t(`style.${part}`)}
        {isUsed && <span className="in-use">{t('style.inUse')}</span>}
      </summary>
      {isOpen && (
        <div className="form" role="group" aria-label={t(`style.${part}`)}>
          {children}
        </div>
      )}
    </details>
  );
}
