import { FileDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { saveFile } from '../../../browser/saveFile';
import { reviewPageOf } from '../../../core/sharing';
import { fileStem } from '../../../export/petPackage';
import { formatBytes } from '../../../import/limits';
import { say, t } from '../../../messages';
import type { Reach } from '../../../share/link';
import { editor } from '../../page/editor';
import { useWork } from '../../parts/useWork';
import { Button } from '../../ui/Button';
import { sendOut } from './sendOut';

interface Props {
  readonly earlier: SharedVersion | undefined;
  /** Who can open a link that is made here. */
  readonly reach: Reach;
}

export function ReviewPageOffer({ earlier, reach }: Props): ReactNode {
  const { isBusy, problem, start } = useWork();
  const [saved, setSaved] = useState<File | null>(null);
  const save = (): void =>
    start((signal) =>
      sendOut(editor, earlier, signal, async (shareable) => {
        const file = new File([await reviewPageOf(shareable)], `${fileStem(shareable.project)}-review.html`, {
          type: 'text/html',
        });
        signal.throwIfAborted();
        saveFile(file.name, file, file.type);
        setSaved(file);
      }),
    );
  return (
    <section className="callout share-card" data-tone={reach === 'world' ? 'accent' : 'warning'}>
      <div>
        <h3>{t(`share.reach.${reach}`)}</h3>
        <p>{t('share.pageMeans')}</p>
        <p role="status" className={problem ? 'field-error' : ''}>
          {problem
            ? say(problem)
            : saved && (
                <strong>{t('share.pageSaved', { file: saved.name, size: formatBytes(saved.size) })}</strong>
              )}
        </p>
      </div>
      <Button look={reach === 'world' ? '' : 'primary'} icon={FileDown} isDisabled={isBusy} onPress={save}>
        {t('share.savePage')}
      </Button>
    </section>
  );
}
