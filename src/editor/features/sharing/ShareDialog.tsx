import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { outlookFor } from '../../../core/check';
import { convertFor } from '../../../hosts/target';
import { portableWhole } from '../../../hosts/targets/portable';
import { isError } from '../../../lint/finding';
import { t } from '../../../messages';
import { reachOf } from '../../../share/link';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { SITE } from '../../page/site';
import { Losses } from '../../parts/Losses';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useComputed } from '../../ui/useComputed';
import { BeforeChoice } from './BeforeChoice';
import { LinkForm } from './LinkForm';
import { LiveLinks } from './LiveLinks';
import { ReviewPageOffer } from './ReviewPageOffer';
import { useLeftOut } from './sendOut';
import './sharing.css';
import { useShareServer } from './useShareServer';

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const server = useShareServer();
  const [earlier, setEarlier] = useState<SharedVersion>();
  const reach = reachOf(server.info?.publicUrl ?? SITE);
  // Keyed, so that a page that is being saved goes on when the server's answer changes the order.
  const ways = [
    <LinkForm key="link" server={server} earlier={earlier} />,
    <ReviewPageOffer key={`page ${earlier?.sharedAt}`} earlier={earlier} reach={reach} />,
  ];
  return (
    <Dialog title={t('command.share')} onClose={onClose}>
      <ShareWarnings />
      <BeforeChoice earlier={earlier} onChange={setEarlier} />
      {reach === 'world' ? ways : ways.toReversed()}
      <LiveLinks />
      <p className="field-hint share-return">
        {t('share.notesBack')}
        <Button look="small" onPress={() => editor.view.openDialog('notes')}>
          {t('command.addNotes')}
        </Button>
      </p>
    </Dialog>
  );
}

function ShareWarnings(): ReactNode {
  const project = useProject();
  const { value } = useComputed(
    useCallback(() => outlookFor(project, portableWhole, editor.engine.context()), [project]),
  );
  // A warning that came late would move the buttons from under the pointer, and Checks has usually judged it already.
  const converted = useMemo(() => convertFor(portableWhole, project), [project]);
  const judged = useRendered((rendered) =>
    rendered.judged?.project === converted.project ? rendered.judged : null,
  );
  const leftOut = useLeftOut();
  const errors = (value ?? judged)?.findings.filter(isError) ?? [];
  const seeChecks = (): void => {
    editor.view.closeDialog();
    editor.view.showTab('checks');
  };
  return (
    <>
      {errors.length > 0 && (
        <div className="callout share-card" data-tone="error" role="alert">
          <p>{t('share.errors', { count: errors.length, first: errors[0].message })}</p>
          <Button look="small" onPress={seeChecks}>
            {t('notice.seeChecks')}
          </Button>
        </div>
      )}
      <Losses losses={[...converted.losses, ...(leftOut.cells === project.cells ? leftOut.losses : [])]} />
    </>
  );
}
