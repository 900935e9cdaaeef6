import { useState, type ReactNode } from 'react';
import { ACTIONS } from '../../../atlas/actions';
import { OWN_LOOK, wornOf } from '../../../atlas/outfits/wear';
import { PICTURE_BACKDROPS, type PictureBackdrop } from '../../../export/pictures/backdrop';
import {
  PICTURE_SIZES,
  picturesFor,
  SHOWPIECES,
  type PictureChoice,
  type Showpiece,
  type Subject,
} from '../../../export/pictures/request';
import { extraEvent } from '../../../hosts/player';
import { t } from '../../../messages';
import { hexOf, parseHex, type Colour } from '../../../pixels/colour';
import { useProject } from '../../page/hooks';
import { OutfitSelect } from '../../parts/OutfitSelect';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { useComputed } from '../../ui/useComputed';
import { PictureView } from './PictureView';
import { usePicture } from './usePicture';

const FORMAT_NAMES = { gif: 'GIF', webp: 'WebP', mp4: 'MP4' };
const FIRST_COLOUR: Colour = [255, 232, 192];

const canEncodeMp4 = async (): Promise<boolean> =>
  'VideoEncoder' in window &&
  !!(await VideoEncoder.isConfigSupported({ codec: 'avc1.64001f', width: 1280, height: 720 })).supported;

export function PictureForm(): ReactNode {
  const project = useProject();
  const [kind, setKind] = useState<Showpiece>('action');
  const [choice, setChoice] = useState<PictureChoice>({ ...SHOWPIECES.action, outfit: wornOf(project) });
  const change = (next: Partial<PictureChoice>): void => setChoice({ ...choice, ...next });
  const picture = usePicture(project, kind, choice);
  const { format, size = '1x', outfit = OWN_LOOK } = choice;
  const backdrop = format === 'mp4' && choice.backdrop === 'clear' ? 'light' : choice.backdrop;
  const formats = (['gif', 'webp', 'mp4'] as const).slice(0, useComputed(canEncodeMp4).value ? 3 : 2);
  const subjects = [
    ...ACTIONS.map((value) => ({ value, label: t(`action.${value}`) })),
    ...(project.extras ?? []).map(({ row, name }) => ({ value: extraEvent(row), label: name })),
  ];
  return (
    <div className="form">
      <Segmented
        label={t('picture.kind')}
        value={kind}
        options={picturesFor(project.layout).map((value) => ({ value, label: t(`picture.${value}`) }))}
        onChange={(next) => {
          setKind(next);
          change(SHOWPIECES[next]);
        }}
      />
      <PictureView picture={picture} />
      <div className="form-row picture-choices">
        {kind === 'action' && (
          <Select<Subject>
            label={t('preview.action')}
            value={choice.subject}
            options={subjects}
            onChange={(subject) => change({ subject })}
          />
        )}
        <OutfitSelect value={outfit} onChange={(next) => change({ outfit: next })} />
        <Select<PictureBackdrop | undefined>
          label={t('backdrop.label')}
          value={backdrop}
          options={[
            ...PICTURE_BACKDROPS.filter((each) => each !== 'clear' || format !== 'mp4').map((value) => ({
              value,
              label: t(`backdrop.${value}`),
            })),
            { value: typeof backdrop === 'object' ? backdrop : FIRST_COLOUR, label: t('picture.colour') },
          ]}
          onChange={(next) => change({ backdrop: next })}
        />
        {typeof backdrop === 'object' && (
          <input
            type="color"
            aria-label={t('picture.colour')}
            value={hexOf(backdrop)}
            onChange={({ target }) => change({ backdrop: parseHex(target.value) })}
          />
        )}
        {format !== 'png' && (
          <>
            <Select
              label={t('tool.size')}
              value={size}
              options={PICTURE_SIZES.map((value) => ({ value, label: t(`picture.size.${value}`) }))}
              onChange={(next) => change({ size: next })}
            />
            <Select
              label={t('picture.format')}
              value={format}
              options={formats.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
              onChange={(next) => change({ format: next })}
            />
          </>
        )}
        <Button look="primary" isDisabled={!picture.save} onPress={picture.save}>
          {t('picture.save')}
        </Button>
      </div>
    </div>
  );
}
