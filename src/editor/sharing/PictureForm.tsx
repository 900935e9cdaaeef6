import { useEffect, useState, type ReactNode } from 'react';
import { withLayersTracked } from '../../arrange/trackLayers';
import { ACTIONS } from '../../atlas/actions';
import { saveFile } from '../../browser/saveFile';
import { fileStem } from '../../export/petPackage';
import { PICTURE_BACKDROPS } from '../../export/pictures/backdrop';
import { requestPicture, type PictureChoice } from '../../export/pictures/request';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { compositor, engine, pool } from '../engine';
import { useProject } from '../state/document';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { Select } from '../ui/Select';
import { useWork } from '../ui/useWork';

const KINDS = {
  action: { subject: 'waving', format: 'gif', backdrop: 'clear' },
  reel: { subject: 'all', format: 'gif', backdrop: 'light' },
  contact: { subject: 'all', format: 'png', backdrop: 'checker' },
  compass: { subject: 'looks', format: 'png', backdrop: 'checker' },
} satisfies Record<string, Required<PictureChoice>>;
type Kind = keyof typeof KINDS;

export function PictureForm(): ReactNode {
  const project = useProject();
  const [kind, setKind] = useState<Kind>('action');
  const [choice, setChoice] = useState<Required<PictureChoice>>(KINDS.action);
  const [picture, setPicture] = useState<{ file: Blob; address: string } | null>(null);
  const { isBusy, problem, start } = useWork();

  useEffect(() => {
    start(async (signal) => {
      const worn = await withLayersTracked(project, engine.context({ signal }));
      const request = requestPicture(worn, await compositor.renderSheet(worn), portable, choice);
      const file = new Blob([await pool.jobs({ signal }).drawPicture(request)], {
        type: `image/${choice.format}`,
      });
      setPicture({ file, address: URL.createObjectURL(file) });
    });
  }, [project, choice, start]);
  useEffect(() => () => URL.revokeObjectURL(picture?.address ?? ''), [picture]);

  const kinds = (Object.keys(KINDS) as Kind[]).filter((each) => each !== 'compass' || project.layout === 2);
  const name = `${fileStem(project)}-${kind === 'action' ? choice.subject : kind}.${choice.format}`;
  const isReady = picture !== null && !isBusy && !problem;
  return (
    <div className="form">
      <Segmented
        label={t('picture.kind')}
        value={kind}
        options={kinds.map((value) => ({ value, label: t(`picture.${value}`) }))}
        onChange={(next) => {
          setKind(next);
          setChoice(KINDS[next]);
        }}
      />
      <div className="picture" data-backdrop="chosen" aria-busy={isBusy}>
        {problem ? (
          <p role="alert">{say(problem)}</p>
        ) : (
          picture && <img src={picture.address} alt={t(`picture.${kind}`)} />
        )}
      </div>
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
        <Button
          look="primary"
          isDisabled={!isReady}
          onPress={() => picture && saveFile(name, picture.file, picture.file.type)}
        >
          {t('picture.save')}
        </Button>
      </div>
    </div>
  );
}
