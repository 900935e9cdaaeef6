import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { t } from '../../messages';
import { Button } from './Button';
import { settleField } from './fields';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  /** Closing would throw changes away, so it asks first. */
  readonly hasUnapplied?: boolean;
  readonly role?: 'dialog' | 'alertdialog';
  readonly width?: 'normal' | 'wide' | 'fitted' | 'full';
  /** The buttons along the bottom. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Focus falls to the page when its element is removed or disabled, and Escape would then reach nothing. */
function keepFocus(dialog: HTMLElement): () => void {
  const observer = new MutationObserver(() => {
    const focused = document.activeElement;
    if (focused === document.body || (focused?.matches(':disabled') && dialog.contains(focused)))
      dialog.focus();
  });
  observer.observe(dialog, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => observer.disconnect();
}

export function Dialog({
  title,
  onClose,
  hasUnapplied,
  role,
  width = 'normal',
  actions,
  children,
}: Props): ReactNode {
  const [isLeaving, setIsLeaving] = useState(false);
  const close = (): void => {
    settleField();
    if (hasUnapplied) setIsLeaving(true);
    else onClose();
  };
  return (
    <ModalOverlay className="dialog-veil" isOpen isDismissable={width !== 'full'} onOpenChange={close}>
      <Modal className="dialog" data-width={width}>
        <AriaDialog ref={keepFocus} role={role}>
          <header>
            <Heading slot="title">{title}</Heading>
            <Button look="quiet icon" icon={X} aria-label={t('ui.close')} onPress={close} />
          </header>
          <div className="dialog-body">{children}</div>
          {actions && <footer>{actions}</footer>}
        </AriaDialog>
        {isLeaving && (
          <Confirm
            title={t('confirm.leaveTitle')}
            body={t('confirm.leaveBody')}
            action={t('confirm.discard')}
            onConfirm={onClose}
            onCancel={() => setIsLeaving(false)}
          />
        )}
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly body: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Asked before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, body, action, onConfirm, onCancel }: ConfirmProps): ReactNode {
  const actions = (
    <>
      <Button autoFocus onPress={onCancel}>
        {t('confirm.back')}
      </Button>
      <Button look="danger" onPress={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} role="alertdialog" onClose={onCancel} actions={actions}>
      <p>{body}</p>
    </Dialog>
  );
}
