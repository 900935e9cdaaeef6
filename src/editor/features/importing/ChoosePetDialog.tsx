import type { ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { t } from '../../../messages';
import type { Asking } from '../../model/questions';
import { Dialog } from '../../ui/Dialog';

export function ChoosePetDialog({ given: labels, answer }: Asking<'pet'>): ReactNode {
  const title = t('import.whichPet');
  return (
    <Dialog title={title} onClose={() => answer(null)}>
      <p className="muted">{t('import.severalPets', { count: labels.length })}</p>
      <ListBox
        className="choice-list"
        aria-label={title}
        autoFocus="first"
        onAction={(key) => answer(Number(key))}
      >
        {labels.map((label, position) => (
          <ListBoxItem key={position} id={position} className="menu-item">
            {label}
          </ListBoxItem>
        ))}
      </ListBox>
    </Dialog>
  );
}
