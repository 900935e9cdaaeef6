import { useMemo, type ReactNode } from 'react';
import { portable } from '../../../hosts/targets/portable';
import { isError } from '../../../lint/finding';
import { msg, say, t } from '../../../messages';
import { perform } from '../../model/dispatch';
import { useProject } from '../../model/document';
import { Losses } from '../../parts/Losses';
import { useOutlooks } from '../../parts/useOutlooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FindingList } from '../checks/FindingList';
import { fixAll, useProofs } from '../checks/fixing';
import { download } from './download';

const ONLY_PORTABLE = [portable];

export function ErrorsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { project, outlooks, sheetByteLength, problem } = useOutlooks(useProject(), ONLY_PORTABLE);
  const { findings, losses = [] } = outlooks.at(0) ?? {};
  const errors = useMemo(() => findings?.filter(isError) ?? [], [findings]);
  const proofOf = useProofs(project, errors, portable);
  const save = async (how: 'fixed' | 'asItIs'): Promise<void> => {
    onClose();
    if (how === 'fixed') await fixAll(msg('edit.fixErrors'), isError);
    await download(how === 'fixed' ? 'ask' : 'go');
  };
  if (outlooks.length === 0 && !problem) return null;
  const actions = (
    <>
      <Button look={errors.length > 0 ? '' : 'primary'} onPress={() => perform(() => save('asItIs'))}>
        {t(errors.length > 0 ? 'errors.anyway' : 'errors.now')}
      </Button>
      {errors.some((error) => proofOf(error)?.fix) && (
        <Button look="primary" autoFocus onPress={() => perform(() => save('fixed'))}>
          {t('errors.fixFirst')}
        </Button>
      )}
    </>
  );
  const title =
    errors.length > 0
      ? t('errors.title', { count: errors.length })
      : t(losses.length > 0 ? 'errors.changes' : sheetByteLength ? 'errors.none' : 'task.packing');
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {errors.length > 0 && <p className="muted">{t('errors.lead')}</p>}
      <FindingList isPlain project={project} findings={errors} />
      <Losses losses={losses} />
      {problem && <p className="field-error">{say(problem)}</p>}
    </Dialog>
  );
}
