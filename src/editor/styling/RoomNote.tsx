import type { ReactNode } from 'react';
import { t } from '../../messages';
import { useProject } from '../state/document';

/** What was done to the whole pet to make room for its style. */
export function RoomNote(): ReactNode {
  const { room } = useProject();
  if (!room) return null;
  const percent = Math.round(100 * room.scale);
  return (
    <p className="field-hint">
      {percent === 100 ? t('style.roomMoved') : t('style.roomScaled', { percent })}
    </p>
  );
}
