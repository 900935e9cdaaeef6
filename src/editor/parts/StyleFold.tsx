import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../messages';
import type { StylePart } from '../model/view';
import { editor } from '../page/editor';
import { useView } from '../page/hooks';

interface FoldProps {
  readonly part: StylePart;
  readonly isUsed: boolean;
  readonly children: ReactNode;
}

export function StyleFold({ part, isUsed, children }: FoldProps): ReactNode {
  const fold = useRef<HTMLDetailsElement>(null);
  const [isOpen, wanted] = [
    useView(({ openParts }) => openParts.includes(part)),
    useView((view) => view.wantedPart),
  ];
  useEffect(() => {
    if (wanted !== part) return;
    fold.current?.scrollIntoView({ block: 'start' });
    editor.view.set({ wantedPart: undefined });
  }, [wanted, part]);
  return (
    <details
      ref={fold}
      className="fold inspector-part style-fold"
      open={isOpen}
      onToggle={({ currentTarget }) =>
        currentTarget.open !== isOpen && editor.view.setPartOpen(part, !isOpen)
      }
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
