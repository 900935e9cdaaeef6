import { clamp } from 'es-toolkit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { prefersStillness } from '../../../browser/playback';
import { baseName } from '../../../helpers/paths';
import type { Trim } from '../../../import/readers/video';
import { t } from '../../../messages';
import type { Asking } from '../../model/questions';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Slider } from '../../ui/Slider';

const FIRST_SECONDS = 10;
const STEP_SECONDS = 0.1;

export function TrimDialog({ given: { video, seconds }, answer }: Asking<'trim'>): ReactNode {
  const [trim, setTrim] = useState<Trim>({ fromSeconds: 0, toSeconds: Math.min(seconds, FIRST_SECONDS) });
  const player = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const address = URL.createObjectURL(video.blob);
    player.current?.setAttribute('src', address);
    return () => URL.revokeObjectURL(address);
  }, [video]);
  const seek = (to: number): void => void Object.assign(player.current ?? {}, { currentTime: to });
  const slider = (end: keyof Trim, least: number, most: number): ReactNode => (
    <Slider
      label={t(end === 'fromSeconds' ? 'loop.in' : 'loop.out')}
      least={0}
      most={seconds}
      step={STEP_SECONDS}
      value={trim[end]}
      text={`${trim[end].toFixed(1)} s`}
      onChange={(to) => {
        setTrim({ ...trim, [end]: clamp(to, least, most) });
        seek(to);
      }}
    />
  );
  return (
    <Dialog
      title={t('video.trim', { file: baseName(video.path) })}
      onClose={() => answer(null)}
      actions={
        <Button look="primary" onPress={() => answer(trim)}>
          {t('command.import')}
        </Button>
      }
    >
      <video
        ref={player}
        className="trim-video"
        muted
        playsInline
        autoPlay={!prefersStillness()}
        loop
        onTimeUpdate={({ currentTarget }) =>
          currentTarget.currentTime > trim.toSeconds + STEP_SECONDS && seek(trim.fromSeconds)
        }
      />
      {slider('fromSeconds', 0, trim.toSeconds - STEP_SECONDS)}
      {slider('toSeconds', trim.fromSeconds + STEP_SECONDS, seconds)}
    </Dialog>
  );
}
