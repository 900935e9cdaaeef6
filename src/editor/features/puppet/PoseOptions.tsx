import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { MARKS, MOODS, MOUTHS } from '../../../atlas/pose/kinds';
import { msg, t } from '../../../messages';
import type { HandPoser } from '../../../motion/puppet/act/byHand';
import { clearPose, setPose } from '../../../motion/puppet/poseEdits';
import { posingNow, posingOf } from '../../model/verbs/posing';
import { editor } from '../../page/editor';
import { useCamera, useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';
import { Slider } from '../../ui/Slider';

type Shape = (typeof MOODS)[number] | (typeof MOUTHS)[number];

const labelOf = (shape: Shape | 'drawn'): string => t(`shape.${shape}`);

export function PoseOptions(): ReactNode {
  useProject();
  useCamera(({ openedCell }) => openedCell);
  useStore(posingOf(editor));
  const posing = posingNow(editor);
  if (!posing) return <span className="field-hint">{t('pose.finding')}</span>;
  const { cell, frame, drawing, poser } = posing;
  const { lids = 0, mood, mouth, marks = [] } = frame.pose?.stance ?? {};
  const percent = Math.round(100 * lids);
  const act = (face: Parameters<HandPoser['withFace']>[1], mergeKey?: string): void =>
    editor.commit(msg('pose.face'), setPose(cell, poser.withFace(frame.pose, face)), mergeKey);
  const optionsOf = <Name extends Shape>(
    names: readonly Name[],
  ): { value: Name | 'drawn'; label: string }[] =>
    ['drawn' as const, ...names].map((value) => ({ value, label: labelOf(value) }));
  return (
    <>
      <span className="field-hint">{t('pose.hint')}</span>
      {drawing.rig.eyes.length > 0 && (
        <>
          <Slider
            label={t('pose.lids')}
            least={0}
            most={100}
            step={5}
            value={percent}
            text={`${percent}%`}
            onChange={(next) => act({ lids: next / 100 }, `lids ${cell}`)}
          />
          <Select<(typeof MOODS)[number] | 'drawn'>
            label={t('ask.eyes')}
            value={mood ?? 'drawn'}
            options={optionsOf(MOODS)}
            onChange={(next) =>
              act(
                next === 'drawn'
                  ? { mood: undefined, lids: 0 }
                  : { mood: next, lids: next === 'happy' ? 1 : Math.max(0.4, lids) },
              )
            }
          />
        </>
      )}
      {drawing.rig.mouth && (
        <Select<(typeof MOUTHS)[number] | 'drawn'>
          label={t('ask.mouth')}
          value={mouth ?? 'drawn'}
          options={optionsOf(MOUTHS)}
          onChange={(next) => act({ mouth: next === 'drawn' ? undefined : next })}
        />
      )}
      {drawing.rig.eyes.length > 0 && (
        <div className="button-row">
          {MARKS.map((mark) => (
            <Checkbox
              key={mark}
              label={t(`mark.${mark}`)}
              isOn={marks.includes(mark)}
              onChange={() => act({ marks: xor(marks, [mark]) })}
            />
          ))}
        </div>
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
