import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { t } from '../../messages';
import { Button } from './Button';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly role?: 'dialog' | 'alertdialog';
  readonly width?: 'normal' | 'wide' | 'full';
  /** The buttons along the bottom. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Dialog({ title, onClose, role, width = 'normal', actions, children }: Props): ReactNode {
  return (
    <ModalOverlay className="dialog-veil" isOpen isDismissable={width !== 'full'} onOpenChange={onClose}>
      <Modal className="dialog" data-width={width}>
        <AriaDialog role={role}>
          <header>
            <Heading slot="title">{title}</Heading>
            <Button look="quiet icon" icon={X} aria-label={t('ui.close')} onPress={onClose} />
          </header>
          <div className="dialog-body">{children}</div>
          {actions && <footer>{actions}</footer>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
