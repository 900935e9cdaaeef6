import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { msg, t } from '../../../messages';
import { clearPose, setPose } from '../../../motion/puppet/poseEdits';
import { posingNow, posingOf } from '../../model/verbs/posing';
import { editor } from '../../page/editor';
import { useCamera, useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { Slider } from '../../ui/Slider';

export function PoseOptions(): ReactNode {
  useProject();
  useCamera(({ openedCell }) => openedCell);
  useStore(posingOf(editor));
  const posing = posingNow(editor);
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
            editor.commit(
              msg('pose.lids'),
              setPose(cell, poser.withLids(frame.pose, next / 100)),
              `lids ${cell}`,
            )
          }
        />
      )}
      <div className="button-row">
        <Button look="small" onPress={() => editor.view.openDialog('rig')}>
          {t('pose.changePins')}
        </Button>
        <Button
          look="small"
          isDisabled={!frame.pose}
          onPress={() => editor.commit(msg('pose.reset'), clearPose(cell))}
        >
          {t('pose.reset')}
        </Button>
      </div>
    </>
  );
}
