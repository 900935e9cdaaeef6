// The open pet and its undo history. What the artist is looking at is in view.ts, outside undo.
import { create } from 'zustand';
import { BLANK_PROJECT, type Edit, type Project } from '../../atlas/project';
import type { Message } from '../../messages';
import { toHex } from '../../helpers/bytes';
import { record, startHistory, stepBack, stepForward, type History } from './history';

export interface OpenPet {
  /** Its place in storage. Unlike the manifest's id, the artist never sees or changes it. */
  readonly key: string;
  readonly project: Project;
}

export const useHistory = create<History<OpenPet | null>>(() => startHistory(null));

export const openPet = (): OpenPet | null => useHistory.getState().present;
export const currentProject = (): Project => openPet()?.project ?? BLANK_PROJECT;
export const useProject = (): Project => useHistory((history) => history.present?.project ?? BLANK_PROJECT);

const change = (next: (history: History<OpenPet | null>) => History<OpenPet | null>): void =>
  useHistory.setState(next, true);

/** Applies an edit as one undo step. An edit that changes nothing leaves no step. */
export function commit(label: Message, edit: Edit, mergeKey?: string): void {
  const pet = openPet();
  if (!pet) return;
  const project = edit(pet.project);
  if (JSON.stringify(project) === JSON.stringify(pet.project)) return;
  change((history) => record(history, { ...pet, project }, label, mergeKey));
}

/** Commits an edit that takes time to work out. If the pet changes meanwhile, it is worked out again. */
export async function commitWorkedOut(
  label: Message,
  work: (project: Project) => Promise<Project>,
): Promise<void> {
  const pet = openPet();
  if (!pet) return;
  const edited = await work(pet.project);
  if (openPet() === pet) commit(label, () => edited);
  else if (openPet()?.key === pet.key) await commitWorkedOut(label, work);
}

/** Ends a run of merged edits, so that the next one is a step of its own. */
export const endMerge = (): void => change((history) => ({ ...history, mergeKey: undefined }));

export const undo = (): void => change(stepBack);
export const redo = (): void => change(stepForward);

export const newPetKey = (): string => toHex(crypto.getRandomValues(new Uint8Array(12)));

/** Opens a pet that is not stored yet. The one that was open stays stored, and undo returns to it. */
export function startPet(label: Message, project: Project): void {
  change((history) => record(history, { key: newPetKey(), project }, label));
}

export function switchTo(pet: OpenPet | null): void {
  change(() => startHistory(pet));
}

/** Carries on with the same history under another key. */
export function rekey(from: string, to: string): void {
  const moved = (pet: OpenPet | null): OpenPet | null => (pet?.key === from ? { ...pet, key: to } : pet);
  change(({ past, present, future }) => ({
    past: past.map((step) => ({ ...step, state: moved(step.state) })),
    present: moved(present),
    future: future.map((step) => ({ ...step, state: moved(step.state) })),
  }));
}
