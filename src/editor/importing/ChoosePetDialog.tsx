import type { ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { t } from '../../messages';
import { Dialog } from '../ui/Dialog';
import { usePetQuestion } from './runImport';

export function ChoosePetDialog(): ReactNode {
  const question = usePetQuestion((state) => state.question);
  if (!question) return null;
  const title = t('import.whichPet');
  return (
    <Dialog title={title} onClose={() => question.answer(null)}>
      <p className="muted">{t('import.severalPets', { count: question.labels.length })}</p>
      <ListBox
        className="choice-list"
        aria-label={title}
        autoFocus="first"
        onAction={(key) => question.answer(Number(key))}
      >
        {question.labels.map((label, position) => (
          <ListBoxItem key={position} id={position} className="menu-item">
            {label}
          </ListBoxItem>
        ))}
      </ListBox>
    </Dialog>
  );
}
