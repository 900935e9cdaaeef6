import { create } from 'zustand';
import { msg } from '../../messages';
import { recall, remember } from '../../browser/preferences';
import { saveProject } from '../download/saveProject';
import { newPetKey, rekey, switchTo, useHistory, type OpenPet } from '../state/document';
import { reportProblem, showNotice } from '../state/notices';
import { loadPet, savePet } from './pets';

export const useSaveState = create<'saved' | 'saving' | 'failed'>(() => 'saved');

/** The latest state of each pet that storage does not have yet. */
const unsaved = new Map<string, OpenPet>();
const fromStorage = new WeakSet<OpenPet>();

async function saveAll(): Promise<void> {
  if (useSaveState.getState() === 'saving') return;
  const hadFailed = useSaveState.getState() === 'failed';
  useSaveState.setState('saving');
  try {
    while (unsaved.size > 0) {
      const [[key, pet]] = unsaved;
      if ((await savePet(pet)) === 'conflict') continueAsCopy(key);
      else if (unsaved.get(key) === pet) unsaved.delete(key);
    }
    useSaveState.setState('saved');
    askToBeKept();
  } catch {
    useSaveState.setState('failed');
    if (!hadFailed)
      showNotice({
        kind: 'problem',
        title: msg('save.failed'),
        lines: [msg('save.failedWhy')],
        offers: [
          {
            label: msg('command.saveProject'),
            run: () => {
              for (const { project } of unsaved.values()) void saveProject(project).catch(reportProblem);
            },
          },
          {
            label: msg('save.retry'),
            run: () => {
              useSaveState.setState('saved');
              void saveAll();
            },
          },
        ],
      });
  }
}

let hasAsked = false;

/** Without this, a browser may clear the pets when its disk runs low. */
function askToBeKept(): void {
  if (!hasAsked) void navigator.storage?.persist().catch(() => undefined);
  hasAsked = true;
}

/** Settles once no save is under way. */
export function whenSaved(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (useSaveState.getState() === 'saving') return;
      stop();
      resolve();
    };
    const stop = useSaveState.subscribe(check);
    check();
  });
}

/** Another tab has changed the same pet. Both sets of changes are kept. */
function continueAsCopy(key: string): void {
  const [pet, copyKey] = [unsaved.get(key), newPetKey()];
  unsaved.delete(key);
  if (pet) unsaved.set(copyKey, { ...pet, key: copyKey });
  rekey(key, copyKey);
  showNotice({ kind: 'report', title: msg('save.copied'), lines: [msg('save.copiedWhy')] });
}

export function startAutosave(): void {
  useHistory.subscribe(({ present }, { present: before }) => {
    if (present === before) return;
    if (present?.key !== before?.key) remember('openPet', present?.key ?? '');
    // Only at the moment of opening: undo may come back to the same state after others were saved.
    if (!present || fromStorage.delete(present)) return;
    unsaved.set(present.key, present);
    void saveAll();
  });
  addEventListener('beforeunload', (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
}

export async function openStoredPet(key: string): Promise<void> {
  const pet = unsaved.get(key) ?? (await loadPet(key));
  if (pet && !unsaved.has(key)) fromStorage.add(pet);
  if (pet) switchTo(pet);
}

export async function reopenLastPet(): Promise<void> {
  const key = recall('openPet');
  if (key) await openStoredPet(key);
}
