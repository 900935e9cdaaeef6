import { ChevronDown, PawPrint, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Separator } from 'react-aria-components';
import { t } from '../../messages';
import { openPet, switchTo, useProject } from '../state/document';
import { showNotice } from '../state/notices';
import { useView } from '../state/view';
import { formatSavedAt, switchToStoredPet, useStoredPets } from '../storage/useStoredPets';
import { Button } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';

function startAfresh(): void {
  showNotice(null);
  switchTo(null);
}

export function PetMenu(): ReactNode {
  const { displayName } = useProject().details;
  const trigger = (
    <Button look="quiet pet-name">
      <h1>{displayName.trim() || t('pet.unnamed')}</h1>
      <ChevronDown size={14} aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem textValue={t('pets.rename')} onAction={() => useView.setState({ tab: 'details' })}>
        <Pencil size={15} aria-hidden /> {t('pets.rename')}
      </MenuItem>
      <MenuItem textValue={t('pets.new')} onAction={startAfresh}>
        <Plus size={15} aria-hidden /> {t('pets.new')}
      </MenuItem>
      <OtherPets />
    </Menu>
  );
}

function OtherPets(): ReactNode {
  const others = useStoredPets().filter(({ key }) => key !== openPet()?.key);
  return (
    <>
      {others.length > 0 && <Separator />}
      {others.map((pet) => (
        <MenuItem key={pet.key} textValue={pet.name} onAction={() => switchToStoredPet(pet.key)}>
          <PawPrint size={15} aria-hidden /> {pet.name || t('pet.unnamed')}{' '}
          <small>{formatSavedAt(pet)}</small>
        </MenuItem>
      ))}
    </>
  );
}
