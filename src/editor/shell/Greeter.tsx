import { useEffect, useRef, type ReactNode } from 'react';
import type { Action } from '../../atlas/actions';
import { CELL } from '../../atlas/grid';
import { stepsOf } from '../../atlas/timing';
import { followPointer } from '../../browser/gaze';
import { Playback, prefersStillness } from '../../browser/playback';
import { drawCell } from '../../browser/sheetCanvas';
import { SHEET_FILE } from '../../hosts/packageFacts';
import { t } from '../../messages';
import { sampleAddress } from '../model/verbs/runImport';

const ROUTINE: readonly Action[] = [
  'waving',
  'waving',
  'waiting',
  'waiting',
  'jumping',
  'review',
  'review',
  'running',
  'running',
];

/** The sample pet, running through its tricks and watching the pointer. */
export function Greeter(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const target = canvas.current;
    if (!target) return;
    const sheet = Object.assign(new Image(), { src: sampleAddress(SHEET_FILE) });
    const shown: { step: number; look: number | null } = { step: 0, look: null };
    const show = (change: Partial<typeof shown>): void => {
      Object.assign(shown, change);
      if (sheet.naturalWidth > 0) drawCell(target, sheet, shown.look ?? shown.step);
    };
    const playback = new Playback(({ cell }) => show({ step: cell }));
    sheet.onload = () => show({});
    if (prefersStillness()) return;
    playback.play(ROUTINE.flatMap((action) => stepsOf(action, undefined)));
    const stopFollowing = followPointer(target, window, (look) => show({ look }));
    return () => {
      playback.stop();
      stopFollowing();
    };
  }, []);

  return (
    <canvas
      ref={canvas}
      width={CELL.width}
      height={CELL.height}
      role="img"
      aria-label={t('welcome.greeter')}
    />
  );
}
