import { useEffect, useState } from 'react';
import { dateLocale, t } from '../../messages';
import type { PetSummary } from '../storage/repository';
import { editor } from './editor';

/** The pets in this browser, newest first, as they were when the component appeared. */
export function useStoredPets(): readonly PetSummary[] {
  const [pets, setPets] = useState<readonly PetSummary[]>([]);
  // Storage that cannot be read is reported when a save fails; here it is just an empty list.
  useEffect(
    () =>
      void editor.repository.list().then(
        (all) => setPets(all.filter(({ deletedAt }) => !deletedAt)),
        () => undefined,
      ),
    [],
  );
  return pets;
}

export function titleOf({ name, isClashCopy }: PetSummary): string {
  const shown = name || t('pet.unnamed');
  return isClashCopy ? t('pets.clashName', { name: shown }) : shown;
}

export function formatSavedAt({ savedAt }: PetSummary): string {
  return new Date(savedAt).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}
