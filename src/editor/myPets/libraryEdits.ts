import { setDetails } from '../../atlas/edits/details';
import { toPortableId } from '../../atlas/portableId';
import type { Project } from '../../atlas/project';
import { msg, t } from '../../messages';
import { commit, newPetKey, openPet, switchTo } from '../state/document';
import { whenSaved } from '../storage/autosave';
import { database, type StoredPet } from '../storage/database';
import { loadPet, readPet, savePet } from '../storage/pets';

const DAY_MS = 24 * 60 * 60 * 1000;
export const DAYS_KEPT = 30;

export async function renamePet(key: string, displayName: string): Promise<void> {
  const rename = setDetails({ displayName });
  if (key === openPet()?.key) return commit(msg('edit.details'), rename);
  const pet = await loadPet(key);
  if (pet) await savePet({ key, project: rename(pet.project) });
}

export async function duplicatePet(key: string): Promise<void> {
  const pet = await readPet(key);
  if (!pet) return;
  const { id, displayName } = pet.project.details;
  const copy = setDetails({
    id: toPortableId(`${id}-copy`),
    displayName: t('pets.copyName', { name: displayName }),
  })(pet.project);
  await savePet({ key: newPetKey(), project: copy });
}

/** A deleted pet is only marked, so that it can be brought back. */
export async function setDeleted(key: string, isDeleted: boolean): Promise<void> {
  await whenSaved();
  if (isDeleted && key === openPet()?.key) switchTo(null);
  const { store, done } = (await database()).transaction('pets', 'readwrite');
  const stored = await store.get(key);
  if (stored)
    await Promise.all([store.put({ ...stored, deletedAt: isDeleted ? Date.now() : undefined }), done]);
}

/** Removes the pets that were deleted before then, and the sources that no other pet uses. */
export async function purgeDeleted(before = Date.now() - DAYS_KEPT * DAY_MS): Promise<void> {
  const transaction = (await database()).transaction(['pets', 'sources'], 'readwrite');
  const all = await transaction.objectStore('pets').getAll();
  const gone = all.filter(({ deletedAt = Infinity }) => deletedAt < before);
  const idsIn = ({ project }: StoredPet): string[] =>
    Object.keys((project as Partial<Project>).sources ?? {});
  const used = new Set(all.filter((pet) => !gone.includes(pet)).flatMap(idsIn));
  await Promise.all([
    ...gone.map(({ key }) => transaction.objectStore('pets').delete(key)),
    ...gone
      .flatMap(idsIn)
      .filter((id) => !used.has(id))
      .map((id) => transaction.objectStore('sources').delete(id)),
    transaction.done,
  ]);
}
