import { ChevronDown, PawPrint } from 'lucide-react';
import type { ReactNode } from 'react';
import { Separator } from 'react-aria-components';
import { t } from '../../messages';
import { openStoredPet } from '../page/autosave';
import { editor } from '../page/editor';
import { useIsPhone, useProject } from '../page/hooks';
import { formatSavedAt, titleOf, useStoredPets } from '../page/useStoredPets';
import { CommandItems } from '../parts/CommandMenu';
import { Button } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';
import { appCommands } from './appCommands';

const MOST_RECENT = 5;

export function PetMenu(): ReactNode {
  const { displayName } = useProject().details;
  const isPhone = useIsPhone();
  const { myPets, newPet, rename, importFiles, palette, showKeys } = appCommands;
  return (
    <div className="pet-title">
      <Button look="quiet pet-name" onPress={() => editor.dispatch(rename)}>
        <h1>{displayName.trim() || t('pet.unnamed')}</h1>
      </Button>
      <Menu trigger={<Button look="quiet icon" icon={ChevronDown} aria-label={t('pet.menu')} />}>
        <CommandItems
          sections={[
            [myPets, newPet, appCommands.fromIdea, appCommands.draw],
            [importFiles, 'command.addNotes'],
            isPhone ? [appCommands.language, appCommands.theme] : [palette, showKeys],
            [appCommands.manual, appCommands.licences],
          ]}
        />
        <OtherPets />
      </Menu>
    </div>
  );
}

function OtherPets(): ReactNode {
  const others = useStoredPets()
    .filter(({ key }) => key !== editor.session.pet?.key)
    .slice(0, MOST_RECENT);
  return (
    <>
      {others.length > 0 && <Separator />}
      {others.map((pet) => (
        <MenuItem
          key={pet.key}
          textValue={pet.name}
          onAction={() => editor.perform(() => openStoredPet(pet.key))}
        >
          <PawPrint size={15} aria-hidden /> {titleOf(pet)} <small>{formatSavedAt(pet)}</small>
        </MenuItem>
      ))}
    </>
  );
}
