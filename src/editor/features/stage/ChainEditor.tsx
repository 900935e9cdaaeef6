import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../messages';
import { centreXOf } from '../../../pixels/geometry';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';

interface Props {
  readonly states: readonly string[];
  readonly sequence: readonly string[];
  readonly onChange: (sequence: readonly string[]) => void;
}

/** States are dragged, or clicked, into the chain; its links are dragged into order, or clicked away. */
export function ChainEditor({ states, sequence, onChange }: Props): ReactNode {
  const [gap, setGap] = useState<number>();
  const gapAt = (event: PointerEvent): number | undefined => {
    const over = dataAt(clientPoint(event), 'link');
    const isPast =
      over?.element.tagName === 'BUTTON' && event.clientX > centreXOf(over.element.getBoundingClientRect());
    return over ? over.value + Number(isPast) : undefined;
  };
  const drag = (press: PointerEvent, state: string, from?: number): void =>
    followDrag(press, {
      move: (event) => setGap(gapAt(event)),
      drop: (event) => {
        const to = gapAt(event);
        if (to === undefined) return;
        onChange(
          from === undefined
            ? sequence.toSpliced(to, 0, state)
            : sequence.toSpliced(from, 1).toSpliced(to > from ? to - 1 : to, 0, state),
        );
      },
      end: () => setGap(undefined),
    });
  return (
    <div className="field">
      <span className="field-label">{t('behaviour.chain')}</span>
      <div
        className="chain"
        role="group"
        aria-label={t('behaviour.chain')}
        data-link={sequence.length}
        data-gap={gap === sequence.length}
      >
        {sequence.length === 0 && <span className="field-hint">{t('behaviour.noChain')}</span>}
        {sequence.map((state, at) => (
          <button
            key={at}
            type="button"
            className="chip"
            data-link={at}
            data-gap={gap === at}
            aria-label={t('behaviour.unlink', { state })}
            onPointerDown={({ nativeEvent }) => drag(nativeEvent, state, at)}
            onClick={() => onChange(sequence.toSpliced(at, 1))}
          >
            {state} <X size={11} aria-hidden />
          </button>
        ))}
      </div>
      <div className="chips" role="group" aria-label={t('behaviour.states')}>
        {states.map((state) => (
          <button
            key={state}
            type="button"
            className="chip"
            onPointerDown={({ nativeEvent }) => drag(nativeEvent, state)}
            onClick={() => onChange([...sequence, state])}
          >
            {state}
          </button>
        ))}
      </div>
    </div>
  );
}
