import type { RenderedCell } from '../../atlas/compositor';
import type { Project } from '../../atlas/project';
import type { Pixels } from '../../pixels/pixels';
import { scaled } from '../../pixels/resample';
import { compositor } from '../engine';
import type { OpenPet } from '../state/document';
import { database, type StoredPet } from './database';

/** The revision of each pet that this tab last read or wrote. */
const revisions = new Map<string, number>();

export async function listPets(): Promise<StoredPet[]> {
  return (await (await database()).getAll('pets')).sort((a, b) => b.savedAt - a.savedAt);
}

/** Reads a pet and its sources, without taking it up for editing. */
export async function readPet(key: string): Promise<{ project: Project; revision: number } | null> {
  const stores = await database();
  const [stored, { parseProject }] = await Promise.all([
    stores.get('pets', key),
    import('../../atlas/projectSchema'),
  ]);
  if (!stored) return null;
  const project = parseProject(stored.project);
  for (const id of Object.keys(project.sources)) {
    const file = await stores.get('sources', id);
    if (file) compositor.addSource(id, new Blob([file]));
  }
  return { project, revision: stored.revision };
}

export async function loadPet(key: string): Promise<OpenPet | null> {
  const stored = await readPet(key);
  if (stored) revisions.set(key, stored.revision);
  return stored && { key, project: stored.project };
}

/** Stores the pet and its new sources in one transaction, unless another tab has saved it meanwhile. */
export async function savePet({ key, project }: OpenPet): Promise<'saved' | 'conflict'> {
  const stores = await database();
  const storedIds = new Set(await stores.getAllKeys('sources'));
  const newIds = Object.keys(project.sources).filter((id) => !storedIds.has(id));
  const files = await Promise.all(newIds.map((id) => compositor.source(id).arrayBuffer()));
  const thumbnail = await thumbnailOf(project);
  const transaction = stores.transaction(['pets', 'sources'], 'readwrite');
  // A failure is reported by the request that meets it.
  transaction.done.catch(() => undefined);
  const [pets, sources] = [transaction.objectStore('pets'), transaction.objectStore('sources')];

  const stored = await pets.get(key);
  if (stored && stored.revision !== revisions.get(key)) return 'conflict';
  const revision = (stored?.revision ?? 0) + 1;
  await Promise.all([
    ...newIds.map((id, at) => sources.put(files[at], id)),
    pets.put({ key, revision, savedAt: Date.now(), name: project.details.displayName, project, thumbnail }),
    transaction.done,
  ]);
  revisions.set(key, revision);
  return 'saved';
}

const thumbnails = new WeakMap<RenderedCell, Pixels>();

/** Saving must not depend on it, so a picture that cannot be rendered gives none. */
async function thumbnailOf(project: Project): Promise<Pixels | undefined> {
  const [cell] = await compositor
    .render(project, [project.cells.find(Boolean) ?? project.tray.at(0) ?? null])
    .catch(() => []);
  if (!cell) return undefined;
  if (!thumbnails.has(cell)) thumbnails.set(cell, scaled(cell.pixels, 0.5));
  return thumbnails.get(cell);
}
