import { useEffect, useState } from 'react';
import { dateLocale, msg } from '../../messages';
import { showNotice } from '../state/notices';
import { runTask } from '../state/task';
import { openStoredPet } from './autosave';
import type { StoredPet } from './database';
import { listPets } from './pets';

/** The pets in this browser, newest first, as they were when the component appeared. */
export function useStoredPets(): readonly StoredPet[] {
  const [pets, setPets] = useState<readonly StoredPet[]>([]);
  // Storage that cannot be read is reported when a save fails; here it is just an empty list.
  useEffect(
    () =>
      void listPets().then(
        (all) => setPets(all.filter(({ deletedAt }) => !deletedAt)),
        () => undefined,
      ),
    [],
  );
  return pets;
}

export function switchToStoredPet(key: string): void {
  showNotice(null);
  void runTask(msg('task.opening'), msg('notice.openFailed'), () => openStoredPet(key));
}

export function formatSavedAt({ savedAt }: StoredPet): string {
  return new Date(savedAt).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}
