import type { ReactNode } from 'react';
import { msg, t } from '../../../messages';
import { clearPose, setPose } from '../../../motion/puppet/poseEdits';
import { useCamera } from '../../model/camera';
import { commit, useProject } from '../../model/document';
import { posingNow, usePosing } from '../../model/posing';
import { openDialog } from '../../model/view';
import { Button } from '../../ui/Button';
import { Slider } from '../../ui/Slider';

export function PoseOptions(): ReactNode {
  useProject();
  useCamera(({ openedCell }) => openedCell);
  usePosing();
  const posing = posingNow();
  if (!posing) return <span className="field-hint">{t('pose.finding')}</span>;
  const { cell, frame, drawing, poser } = posing;
  const percent = Math.round(100 * (frame.pose?.stance.lids ?? 0));
  return (
    <>
      <span className="field-hint">{t('pose.hint')}</span>
      {drawing.rig.eyes.length > 0 && (
        <Slider
          label={t('pose.lids')}
          least={0}
          most={100}
          step={5}
          value={percent}
          text={`${percent}%`}
          onChange={(next) =>
            commit(msg('pose.lids'), setPose(cell, poser.withLids(frame.pose, next / 100)), `lids ${cell}`)
          }
        />
      )}
      <div className="button-row">
        <Button look="small" onPress={() => openDialog('rig')}>
          {t('pose.changePins')}
        </Button>
        <Button
          look="small"
          isDisabled={!frame.pose}
          onPress={() => commit(msg('pose.reset'), clearPose(cell))}
        >
          {t('pose.reset')}
        </Button>
      </div>
    </>
  );
}
