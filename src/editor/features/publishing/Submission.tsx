import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Project } from '../../../atlas/projectSchema';
import { galleryPictures } from '../../../core/publishing';
import { SHOWPIECES, type Showpiece } from '../../../export/pictures/request';
import { submissionText } from '../../../export/submissionText';
import type { Target } from '../../../hosts/target';
import { t } from '../../../messages';
import { CopyButton } from '../../parts/CopyButton';
import { Button } from '../../ui/Button';
import { PictureView } from './PictureView';
import { usePicture } from './usePicture';

/** What goes to a gallery beside the package. `project` has been converted for it. */
export function Submission({
  project,
  target,
}: {
  readonly project: Project;
  readonly target: Target;
}): ReactNode {
  const text = submissionText(project, target);
  return (
    <>
      <div className="publish-pictures">
        {galleryPictures(project).map((kind) => (
          <GalleryPicture key={kind} project={project} kind={kind} />
        ))}
      </div>
      <h3 className="section-title">{t('publish.text')}</h3>
      <div className="submission-text">
        <pre>{text}</pre>
        <CopyButton contents={text} label={t('publish.copyText')} />
      </div>
    </>
  );
}

function GalleryPicture({
  project,
  kind,
}: {
  readonly project: Project;
  readonly kind: Showpiece;
}): ReactNode {
  const picture = usePicture(project, kind, SHOWPIECES[kind]);
  return (
    <figure>
      <PictureView picture={picture} />
      <Button look="quiet small" icon={Download} isDisabled={!picture.save} onPress={picture.save}>
        {t(`picture.${kind}`)}
      </Button>
    </figure>
  );
}
