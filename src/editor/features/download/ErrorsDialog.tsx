import { useMemo, type ReactNode } from 'react';
import { portable } from '../../../hosts/targets/portable';
import { isError } from '../../../lint/finding';
import { msg, say, t } from '../../../messages';
import { fixAll } from '../../model/verbs/fixAll';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { FindingList } from '../../parts/FindingList';
import { Losses } from '../../parts/Losses';
import { useOutlooks } from '../../parts/useOutlooks';
import { useProofs } from '../../parts/useProofs';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download } from './download';

const ONLY_PORTABLE = [portable];

export function ErrorsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { project, outlooks, sheetByteLength, problem } = useOutlooks(useProject(), ONLY_PORTABLE);
  const { findings, losses = [] } = outlooks.at(0) ?? {};
  const errors = useMemo(() => findings?.filter(isError) ?? [], [findings]);
  const proofOf = useProofs(project, errors, portable);
  const save = async (how: 'fixed' | 'asItIs'): Promise<void> => {
    onClose();
    if (how === 'fixed') await fixAll(editor, msg('edit.fixErrors'), { errors: true });
    await download(editor, how === 'fixed' ? 'ask' : 'go');
  };
  if (outlooks.length === 0 && !problem) return null;
  const actions = (
    <>
      <Button look={errors.length > 0 ? '' : 'primary'} onPress={() => editor.perform(() => save('asItIs'))}>
        {t(errors.length > 0 ? 'errors.anyway' : 'errors.now')}
      </Button>
      {errors.some((error) => proofOf(error)?.fix) && (
        <Button look="primary" autoFocus onPress={() => editor.perform(() => save('fixed'))}>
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
