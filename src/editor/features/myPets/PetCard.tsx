import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Engine } from '../../../core/engine';
import { msg, t } from '../../../messages';
import { saveProject } from '../../model/verbs/saveProject';
import { openStoredPet } from '../../page/autosave';
import { editor } from '../../page/editor';
import { usePet } from '../../page/hooks';
import { pool } from '../../page/threads';
import { formatSavedAt, titleOf } from '../../page/useStoredPets';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import { Slot } from '../../parts/Slot';
import type { PetSummary } from '../../storage/repository';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';

interface CardProps {
  readonly pet: PetSummary;
  readonly change: (work: () => Promise<unknown>) => void;
  readonly leaveFor: (go: () => unknown) => () => void;
}

export function PetCard({ pet, change, leaveFor }: CardProps): ReactNode {
  const { key, thumbnail } = pet;
  const name = titleOf(pet);
  const openKey = usePet((open) => open?.key);
  const save = async (): Promise<void> => {
    const [{ project, blobs }, apart] = [await editor.repository.read(key), new Engine(pool.jobs)];
    apart.sources.add(blobs);
    await saveProject(editor, project, apart);
  };
  const remove = async (): Promise<void> => {
    if (pet.isUnsaved)
      await editor.questions.ask('confirm', {
        title: msg('pets.purgeTitle'),
        body: msg('pets.unsavedBody', { name }),
        action: msg('pets.delete'),
      });
    change(() => editor.session.delete(key, pet.isUnsaved));
  };
  return (
    <li aria-current={key === openKey}>
      <button
        type="button"
        className="my-pets-face"
        data-backdrop="chosen"
        aria-label={t('pets.open', { name })}
        onClick={leaveFor(() => openStoredPet(key))}
      >
        <PixelsCanvas pixels={thumbnail} />
      </button>
      <input
        key={name}
        aria-label={t('pets.nameOf', { name })}
        defaultValue={pet.name}
        data-draft
        onKeyDown={({ key: pressed, currentTarget, nativeEvent }) =>
          pressed === 'Enter' && !nativeEvent.isComposing && currentTarget.blur()
        }
        onBlur={({ target }) =>
          target.value !== pet.name && change(() => editor.session.rename(key, target.value))
        }
      />
      <small>{formatSavedAt(pet)}</small>
      {pet.isClashCopy && (
        <span className="badge" data-tone="warning" title={t('pets.clashWhy')}>
          {t('pets.clashCopy')}
        </span>
      )}
      <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={t('pets.more', { name })} />}>
        <MenuItem onAction={() => change(() => editor.session.duplicate(key))}>
          {t('pets.duplicate')}
        </MenuItem>
        {openKey && openKey !== key && <Slot name="otherPetMenu" petKey={key} leaveFor={leaveFor} />}
        <MenuItem onAction={() => change(save)}>{t('command.saveProject')}</MenuItem>
        <MenuItem onAction={() => editor.perform(remove)}>{t('pets.delete')}</MenuItem>
      </Menu>
    </li>
  );
}
