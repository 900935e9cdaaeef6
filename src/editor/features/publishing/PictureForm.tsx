import { useState, type ReactNode } from 'react';
import { ACTIONS } from '../../../atlas/actions';
import { PICTURE_BACKDROPS } from '../../../export/pictures/backdrop';
import {
  picturesFor,
  SHOWPIECES,
  type PictureChoice,
  type Showpiece,
} from '../../../export/pictures/request';
import { t } from '../../../messages';
import { useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { PictureView } from './PictureView';
import { usePicture } from './usePicture';

export function PictureForm(): ReactNode {
  const project = useProject();
  const [kind, setKind] = useState<Showpiece>('action');
  const [choice, setChoice] = useState<Required<PictureChoice>>(SHOWPIECES.action);
  const picture = usePicture(project, kind, choice);
  return (
    <div className="form">
      <Segmented
        label={t('picture.kind')}
        value={kind}
        options={picturesFor(project.layout).map((value) => ({ value, label: t(`picture.${value}`) }))}
        onChange={(next) => {
          setKind(next);
          setChoice(SHOWPIECES[next]);
        }}
      />
      <PictureView picture={picture} />
      <div className="form-row">
        {kind === 'action' && (
          <Select
            label={t('preview.action')}
            value={choice.subject}
            options={ACTIONS.map((value) => ({ value, label: t(`action.${value}`) }))}
            onChange={(subject) => setChoice({ ...choice, subject })}
          />
        )}
        <Select
          label={t('backdrop.label')}
          value={choice.backdrop}
          options={PICTURE_BACKDROPS.map((value) => ({ value, label: t(`backdrop.${value}`) }))}
          onChange={(backdrop) => setChoice({ ...choice, backdrop })}
        />
        {choice.format !== 'png' && (
          <Select
            label={t('picture.format')}
            value={choice.format}
            options={
              [
                { value: 'gif', label: 'GIF' },
                { value: 'webp', label: 'WebP' },
              ] as const
            }
            onChange={(format) => setChoice({ ...choice, format })}
          />
        )}
        <Button look="primary" isDisabled={!picture.save} onPress={picture.save}>
          {t('picture.save')}
        </Button>
      </div>
    </div>
  );
}
