import type { ReactNode } from 'react';
import { isError } from '../../lint/lint';
import { msg, t } from '../../messages';
import { FindingList } from '../checks/FindingList';
import { fixAll } from '../checks/fixing';
import { useRendered } from '../state/rendered';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

export function ErrorsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const errors = useRendered((rendered) => rendered.findings).filter(isError);
  const save = async (how: 'fixed' | 'asItIs'): Promise<void> => {
    onClose();
    if (how === 'fixed') await fixAll(msg('edit.fixErrors'), isError);
    await (await import('./download')).download(how === 'fixed' ? 'stop' : 'ignore');
  };
  const actions = (
    <>
      <Button look={errors.length > 0 ? '' : 'primary'} onPress={() => void save('asItIs')}>
        {t(errors.length > 0 ? 'errors.anyway' : 'errors.now')}
      </Button>
      {errors.some((error) => error.fix) && (
        <Button look="primary" autoFocus onPress={() => void save('fixed')}>
          {t('errors.fixFirst')}
        </Button>
      )}
    </>
  );
  const title = errors.length > 0 ? t('errors.title', { count: errors.length }) : t('errors.none');
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {errors.length > 0 && <p className="muted">{t('errors.lead')}</p>}
      <FindingList isPlain findings={errors} />
    </Dialog>
  );
}
