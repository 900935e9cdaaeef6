import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { SourceStore } from '../../../atlas/sourceStore';
import { msg, t } from '../../../messages';
import { openStoredPet } from '../../model/autosave';
import { perform } from '../../model/dispatch';
import { repository, session, usePet } from '../../model/document';
import { pool } from '../../model/engine';
import { ask } from '../../model/questions';
import { saveProject } from '../../model/saveProject';
import { formatSavedAt, titleOf } from '../../model/useStoredPets';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import type { PetSummary } from '../../storage/repository';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { openStoredDonor } from '../tray/donor';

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
    const [{ project, blobs }, sources] = [await repository.read(key), new SourceStore(pool.jobs())];
    sources.add(blobs);
    await saveProject(project, sources);
  };
  const remove = async (): Promise<void> => {
    if (pet.isUnsaved)
      await ask('confirm', {
        title: msg('pets.purgeTitle'),
        body: msg('pets.unsavedBody', { name }),
        action: msg('pets.delete'),
      });
    change(() => session.delete(key, pet.isUnsaved));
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
        onBlur={({ target }) => target.value !== pet.name && change(() => session.rename(key, target.value))}
      />
      <small>{formatSavedAt(pet)}</small>
      {pet.isClashCopy && (
        <span className="badge" data-tone="warning" title={t('pets.clashWhy')}>
          {t('pets.clashCopy')}
        </span>
      )}
      <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={t('pets.more', { name })} />}>
        <MenuItem onAction={() => change(() => session.duplicate(key))}>{t('pets.duplicate')}</MenuItem>
        {openKey && openKey !== key && (
          <MenuItem onAction={leaveFor(() => openStoredDonor(key))}>{t('remix.inTray')}</MenuItem>
        )}
        <MenuItem onAction={() => change(save)}>{t('command.saveProject')}</MenuItem>
        <MenuItem onAction={() => perform(remove)}>{t('pets.delete')}</MenuItem>
      </Menu>
    </li>
  );
}
