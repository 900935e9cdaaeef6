import { useCallback, type ReactNode } from 'react';
import { say, t } from '../../../messages/index';
import type { DrawnPicture } from './usePicture';

export function PictureView({
  picture: { kind, blob, isStale, problem },
}: {
  readonly picture: DrawnPicture;
}): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement | HTMLVideoElement | null) => {
      if (!image || !blob) return undefined;
      const address = URL.createObjectURL(blob);
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [blob],
  );
  return (
    <div className="picture" data-backdrop="chosen" aria-busy={isStale}>
      {problem ? (
        <p role="alert">{say(problem)}</p>
      ) : blob?.type === 'video/mp4' ? (
        <video ref={show} aria-label={t(`picture.${kind}`)} autoPlay loop muted playsInline />
      ) : (
        blob && <img ref={show} alt={t(`picture.${kind}`)} />
      )}
    </div>
  );
}
