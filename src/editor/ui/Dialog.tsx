import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { msg, t } from '../../messages';
import { perform } from '../commands/dispatch';
import { ask } from '../state/questions';
import { Button } from './Button';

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
  const close = (): void =>
    perform(async () => {
      if (hasUnapplied)
        await ask('confirm', {
          title: msg('confirm.leaveTitle'),
          body: msg('confirm.leaveBody'),
          action: msg('confirm.discard'),
        });
      onClose();
    });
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
      </Modal>
    </ModalOverlay>
  );
}
