import { Ellipsis, Plus, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { say, t } from '../../messages';
import { appCommands } from '../commands/appCommands';
import { saveProject } from '../download/saveProject';
import { useHistory } from '../state/document';
import { whenSaved } from '../storage/autosave';
import type { StoredPet } from '../storage/database';
import { listPets, readPet } from '../storage/pets';
import { formatSavedAt, switchToStoredPet } from '../storage/useStoredPets';
import { openStoredDonor } from '../tray/donor';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Menu, MenuItem } from '../ui/Menu';
import { PixelsCanvas } from '../ui/PixelsCanvas';
import { useWork } from '../ui/useWork';
import { DAYS_KEPT, duplicatePet, purgeDeleted, renamePet, setDeleted } from './libraryEdits';
import './myPets.css';

export default function MyPetsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [pets, setPets] = useState<readonly StoredPet[]>([]);
  const [isKept, setIsKept] = useState(true);
  const { problem, start } = useWork();
  const change = useCallback(
    (work: () => Promise<unknown>): void =>
      start(async () => {
        await work();
        await whenSaved();
        setPets(await listPets());
      }),
    [start],
  );
  useEffect(() => {
    change(purgeDeleted);
    void navigator.storage?.persisted().then(setIsKept);
  }, [change]);
  const deleted = pets.filter(({ deletedAt }) => deletedAt);
  const leaveFor = (go: () => void) => (): void => {
    onClose();
    go();
  };

  return (
    <Dialog title={t('command.library')} width="wide" onClose={onClose}>
      {deleted.length > 0 && (
        <section className="field library-deleted">
          <h3 className="section-title">{t('pets.deleted', { days: DAYS_KEPT })}</h3>
          <div className="button-row">
            {deleted.map(({ key, name }) => (
              <Button
                key={key}
                look="small"
                icon={Undo2}
                onPress={() => change(() => setDeleted(key, false))}
              >
                {t('pets.restore', { name })}
              </Button>
            ))}
            <span className="spacer" />
            <Button look="quiet small" onPress={() => change(() => purgeDeleted(Infinity))}>
              {t('pets.purge')}
            </Button>
          </div>
        </section>
      )}
      <ul className="library" aria-label={t('command.library')}>
        <li>
          <Button look="library-new" icon={Plus} onPress={leaveFor(appCommands.newPet.run)}>
            {t('pets.new')}
          </Button>
        </li>
        {pets
          .filter(({ deletedAt }) => !deletedAt)
          .map((pet) => (
            <PetCard key={pet.key} pet={pet} change={change} leaveFor={leaveFor} />
          ))}
      </ul>
      {problem && (
        <p className="callout" data-tone="error" role="alert">
          {say(problem)}
        </p>
      )}
      <p className="field-hint">{t(isKept ? 'pets.kept' : 'pets.mayBeCleared')}</p>
    </Dialog>
  );
}

interface CardProps {
  readonly pet: StoredPet;
  readonly change: (work: () => Promise<unknown>) => void;
  readonly leaveFor: (go: () => void) => () => void;
}

function PetCard({ pet, change, leaveFor }: CardProps): ReactNode {
  const { key, thumbnail } = pet;
  const name = pet.name || t('pet.unnamed');
  const openKey = useHistory((history) => history.present?.key);
  const save = async (): Promise<void> => {
    const stored = await readPet(key);
    if (stored) await saveProject(stored.project);
  };
  return (
    <li aria-current={key === openKey}>
      <button
        type="button"
        className="library-face"
        data-backdrop="checker"
        aria-label={t('pets.open', { name })}
        onClick={leaveFor(() => key !== openKey && switchToStoredPet(key))}
      >
        <PixelsCanvas pixels={thumbnail} />
      </button>
      <input
        key={name}
        aria-label={t('pets.nameOf', { name })}
        defaultValue={pet.name}
        onKeyDown={({ key: pressed, currentTarget, nativeEvent }) =>
          pressed === 'Enter' && !nativeEvent.isComposing && currentTarget.blur()
        }
        onBlur={({ target }) => target.value !== pet.name && change(() => renamePet(key, target.value))}
      />
      <small>{formatSavedAt(pet)}</small>
      <Menu trigger={<Button look="quiet icon" icon={Ellipsis} aria-label={t('pets.more', { name })} />}>
        <MenuItem onAction={() => change(() => duplicatePet(key))}>{t('pets.duplicate')}</MenuItem>
        {openKey && openKey !== key && (
          <MenuItem onAction={leaveFor(() => void openStoredDonor(key))}>{t('remix.inTray')}</MenuItem>
        )}
        <MenuItem onAction={() => change(save)}>{t('command.saveProject')}</MenuItem>
        <MenuItem onAction={() => change(() => setDeleted(key, true))}>{t('pets.delete')}</MenuItem>
      </Menu>
    </li>
  );
}
