import { range } from 'es-toolkit';
import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { cycleMs, type Step } from '../../../atlas/timing';
import { roundTo } from '../../../helpers/numbers';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { usePlayhead, useView } from '../../page/hooks';
import { pauseAt } from './playCommands';
import { lengthOf, type TimeScale } from './timeScale';

interface Props {
  readonly steps: readonly Step[];
  readonly scale: TimeScale;
}

/** Seconds, and the playhead, which a drag or the arrow keys scrub. */
export function Ruler({ steps, scale }: Props): ReactNode {
  const position = usePlayhead() % steps.length;
  const isPlaying = useView((view) => view.isPlaying && !view.previewsFixedRows);
  const line = useRef<HTMLDivElement>(null);
  const [startMs, { durationMs }] = [cycleMs(steps.slice(0, position)), steps[position]];
  const [from, to] = [startMs, startMs + durationMs].map((ms) => lengthOf(ms, scale));
  useEffect(() => {
    const sweep = isPlaying
      ? line.current?.animate({ translate: [from, to] }, { duration: durationMs, fill: 'forwards' })
      : undefined;
    return () => sweep?.cancel();
  }, [isPlaying, from, to, durationMs]);

  const scrub = ({ currentTarget, clientX, pointerId, type }: PointerEvent): void => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const atMs = (scale.spanMs * (clientX - left)) / width;
    pauseAt(
      editor,
      Math.max(
        0,
        steps.findLastIndex((_, at) => cycleMs(steps.slice(0, at)) <= atMs),
      ),
    );
  };
  const step = (event: KeyboardEvent): void => {
    const next = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    pauseAt(editor, next);
  };
  return (
    <div
      className="ruler"
      role="slider"
      tabIndex={0}
      aria-label={t('timeline.scrub')}
      aria-valuemin={1}
      aria-valuemax={steps.length}
      aria-valuenow={position + 1}
      onPointerDown={scrub}
      onPointerMove={scrub}
      onKeyDown={step}
    >
      {range(0, scale.spanMs - scale.tickMs / 2, scale.tickMs).map((ms) => (
        <span key={ms} style={{ left: lengthOf(ms, scale) }}>
          {t('timeline.seconds', { seconds: roundTo(ms / 1000, 2) })}
        </span>
      ))}
      <div ref={line} className="playhead" style={{ translate: from }} />
    </div>
  );
}
