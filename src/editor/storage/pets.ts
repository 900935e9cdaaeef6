import { compositor } from '../engine';
import type { OpenPet } from '../state/document';
import { database, type StoredPet } from './database';

/** The revision of each pet that this tab last read or wrote. */
const revisions = new Map<string, number>();
const storedSources = new Set<string>();

export async function listPets(): Promise<StoredPet[]> {
  return (await (await database()).getAll('pets')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadPet(key: string): Promise<OpenPet | null> {
  const stores = await database();
  const [stored, { parseProject }] = await Promise.all([
    stores.get('pets', key),
    import('../../atlas/projectSchema'),
  ]);
  if (!stored) return null;
  const project = parseProject(stored.project);
  await Promise.all(
    Object.keys(project.sources).map(async (id) => {
      const file = await stores.get('sources', id);
      if (!file) return;
      compositor.addSource(id, new Blob([file]));
      storedSources.add(id);
    }),
  );
  revisions.set(key, stored.revision);
  return { key, project };
}

/** Stores the pet and its new sources in one transaction, unless another tab has saved it meanwhile. */
export async function savePet({ key, project }: OpenPet): Promise<'saved' | 'conflict'> {
  const newIds = Object.keys(project.sources).filter((id) => !storedSources.has(id));
  const files = await Promise.all(newIds.map((id) => compositor.source(id).arrayBuffer()));
  const transaction = (await database()).transaction(['pets', 'sources'], 'readwrite');
  const [pets, sources] = [transaction.objectStore('pets'), transaction.objectStore('sources')];

  const stored = await pets.get(key);
  if (stored && stored.revision !== revisions.get(key)) return 'conflict';
  const revision = (stored?.revision ?? 0) + 1;
  await Promise.all([
    ...newIds.map((id, at) => sources.put(files[at], id)),
    pets.put({ key, revision, savedAt: Date.now(), name: project.details.displayName, project }),
    transaction.done,
  ]);
  revisions.set(key, revision);
  for (const id of newIds) storedSources.add(id);
  return 'saved';
}
