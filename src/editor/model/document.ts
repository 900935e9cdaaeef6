// This tab's session, as the interface uses it. What the artist is looking at is in view.ts, outside undo.
import { useStore } from 'zustand';
import { withPosesStored } from '../../atlas/pose/storePoses';
import { BLANK_PROJECT, framesOf, type Project } from '../../atlas/project';
import type { RenderedCell } from '../../atlas/renderedCell';
import type { Pixels } from '../../pixels/pixels';
import { scaled } from '../../pixels/resample';
import { browserHolds } from '../storage/holds';
import { PetRepository } from '../storage/repository';
import { settleField } from '../ui/fields';
import { compositor, engine } from './engine';
import { Session, type OpenPet } from './session';

const thumbnails = new WeakMap<RenderedCell, Pixels>();

/** Saving must not depend on it, so a picture that cannot be rendered gives none. */
async function thumbnailOf(project: Project): Promise<Pixels | undefined> {
  const [cell] = project.cells[0]
    ? [await compositor.renderCell(project, 0).catch(() => null)]
    : await compositor.render(framesOf(project).slice(0, 1)).catch(() => []);
  if (!cell) return undefined;
  if (!thumbnails.has(cell)) thumbnails.set(cell, scaled(cell.pixels, 0.5));
  return thumbnails.get(cell);
}

export const repository = new PetRepository({
  databaseName: 'petsmith',
  holds: browserHolds(),
  purges: new BroadcastChannel('petsmith purges'),
  sources: engine.sources,
  migrate: engine.context().migrate,
  withPosesStored: (project) => withPosesStored(project, engine),
  thumbnailOf,
});
export const session = new Session(repository, settleField);
export const { commit, commitWorkedOut, endMerge, undo, redo } = session;

const projectOf = (pet: OpenPet | null): Project => pet?.history.present ?? BLANK_PROJECT;

export const currentProject = (): Project => projectOf(session.pet);
export const usePet = <Part>(pick: (pet: OpenPet | null) => Part): Part =>
  useStore(session.store, ({ pet }) => pick(pet));
export const useProject = (): Project => usePet(projectOf);
/** For a large part of the screen that most edits leave as it is. `pick` must give the same thing until that changes. */
export const useProjectPart = <Part>(pick: (project: Project) => Part): Part =>
  usePet((pet) => pick(projectOf(pet)));
export const useLayout = (): Project['layout'] => useProjectPart(({ layout }) => layout);
export const useTracks = (): Project['tracks'] => useProjectPart(({ tracks }) => tracks);

/** Calls `listener` when a pet is opened or left. */
export function onPetSwitched(listener: () => void): void {
  session.store.subscribe(({ pet }, { pet: before }) => pet?.visit !== before?.visit && listener());
}

/** Calls `listener` when the open pet is edited, by undo too. */
export function onPetEdited(listener: (project: Project, before: Project) => void): void {
  session.store.subscribe(({ pet }, { pet: before }) => {
    if (pet?.visit === before?.visit && projectOf(pet) !== projectOf(before))
      listener(projectOf(pet), projectOf(before));
  });
}
