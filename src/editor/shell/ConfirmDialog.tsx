import type { ReactNode } from 'react';
import { say, t } from '../../messages';
import type { Asking } from '../state/questions';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

/** Asked before something that cannot be undone. The safe answer has the focus. */
export function ConfirmDialog({ given: { title, body, action }, answer }: Asking<'confirm'>): ReactNode {
  const actions = (
    <>
      <Button autoFocus onPress={() => answer(null)}>
        {t('confirm.back')}
      </Button>
      <Button look="danger" onPress={() => answer(true)}>
        {say(action)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(title)} role="alertdialog" onClose={() => answer(null)} actions={actions}>
      <p>{say(body)}</p>
    </Dialog>
  );
}
