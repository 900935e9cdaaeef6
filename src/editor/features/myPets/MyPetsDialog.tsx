import { noop, sortBy } from 'es-toolkit';
import { Plus, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { msg, say, shortList, t } from '../../../messages';
import { sessionCommands } from '../../model/sessionCommands';
import { editor } from '../../page/editor';
import { titleOf } from '../../page/useStoredPets';
import { useWork } from '../../parts/useWork';
import { DAYS_KEPT, type PetSummary } from '../../storage/repository';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { settleField } from '../../ui/fields';
import { PetCard } from './PetCard';
import './myPets.css';

export default function MyPetsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [pets, setPets] = useState<readonly PetSummary[]>([]);
  const [isKept, setIsKept] = useState(true);
  const { problem, start } = useWork();
  const change = useCallback(
    (work: () => Promise<unknown>): void =>
      start(async () => {
        try {
          await work();
        } finally {
          const listed = await editor.repository.list();
          // Cards stay where they are, or one would move from under the pointer as its new name is saved.
          setPets((shown) => sortBy(listed, [({ key }) => shown.findIndex((pet) => pet.key === key)]));
        }
      }),
    [start],
  );
  useEffect(() => {
    // The open pet is read again, so that renaming it does not clash with another tab's later edits.
    change(() =>
      Promise.all([
        editor.repository.purge(),
        editor.session.pet && editor.session.open(editor.session.pet.key).catch(noop),
      ]),
    );
    void navigator.storage?.persisted().then(setIsKept);
  }, [change]);
  const deleted = pets.filter(({ deletedAt }) => deletedAt);
  const leaveFor = (go: () => unknown) => (): void => {
    settleField();
    onClose();
    editor.perform(go);
  };
  const emptyBin = async (): Promise<void> => {
    const body = msg('pets.purgeBody', { names: shortList(deleted.map(titleOf)), count: deleted.length });
    await editor.questions.ask('confirm', {
      title: msg('pets.purgeTitle'),
      body,
      action: msg('pets.purgeNow'),
    });
    change(() => editor.housekeeping.deleteForGood(deleted.map(({ key }) => key)));
  };

  return (
    <Dialog title={t('command.myPets')} width="wide" onClose={leaveFor(noop)}>
      {deleted.length > 0 && (
        <section className="field my-pets-deleted">
          <h3 className="section-title">{t('pets.deleted', { days: DAYS_KEPT })}</h3>
          <div className="button-row">
            {deleted.map((pet) => (
              <Button
                key={pet.key}
                look="small"
                icon={Undo2}
                onPress={() => change(() => editor.repository.setDeleted(pet.key, false))}
              >
                {t('pets.restore', { name: titleOf(pet) })}
              </Button>
            ))}
            <span className="spacer" />
            <Button look="quiet small" onPress={() => editor.perform(emptyBin)}>
              {t('pets.purge')}
            </Button>
          </div>
        </section>
      )}
      <ul className="my-pets" aria-label={t('command.myPets')}>
        <li>
          <Button
            look="my-pets-new"
            icon={Plus}
            onPress={leaveFor(() => editor.dispatch(sessionCommands.newPet))}
          >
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
          {say(problem)}{' '}
          <Button look="small" onPress={() => change(() => Promise.resolve())}>
            {t('save.retry')}
          </Button>
        </p>
      )}
      <p className="field-hint">{t(isKept ? 'pets.kept' : 'pets.mayBeCleared')}</p>
    </Dialog>
  );
}
