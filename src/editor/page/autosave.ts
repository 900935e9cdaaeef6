// Tells the artist how saving goes, and brings their pet back after a reload.
import { once } from 'es-toolkit';
import { storedChoice } from '../../browser/storedChoice';
import { msg, type Message } from '../../messages';
import { saveProject } from '../model/verbs/saveProject';
import { PetGone } from '../storage/repository';
import { settleField } from '../ui/fields';
import { editor } from './editor';

function reportFailure(cause: Message): void {
  const isPurged = cause.key === 'storage.purged';
  const offers = [
    {
      label: msg('command.saveProject'),
      run: () => Promise.all(editor.repository.unsaved.map((project) => saveProject(editor, project))),
    },
    { label: msg(isPurged ? 'save.keepPet' : 'save.retry'), run: () => retry() },
  ];
  editor.notices.show({
    kind: 'problem',
    title: msg('save.failed'),
    lines: isPurged ? [cause] : [cause, msg('save.keepTab')],
    offers,
  });
}

/** A failure is reported once, rather than after every edit. */
let isReported = false;

function retry(): void {
  isReported = false;
  editor.repository.retry();
}

/** Without this, Safari clears a site after a week with no visit, and others do when the disk runs low. */
const askToBeKept = once(async (): Promise<void> => {
  editor.keeping.set({ mayBeCleared: !(await navigator.storage?.persist().catch(() => false)) });
});

export function watchSaving(): void {
  editor.repository.saveState.subscribe((state) => {
    if (state.status === 'failed' && !isReported) reportFailure(state.cause);
    if (state.status !== 'saving') isReported = state.status === 'failed';
  });
  editor.repository.onClash(() =>
    editor.notices.show({ kind: 'report', title: msg('save.copied'), lines: [msg('save.copiedWhy')] }),
  );
  editor.session.store.subscribe(
    ({ pet }, { pet: before }) => pet?.key !== before?.key && lastPet.remember(pet?.key ?? ''),
  );
  editor.session.store.subscribe(({ pet }) => pet && void askToBeKept());
  addEventListener('beforeunload', (event) => {
    settleField();
    if (editor.repository.unsaved.length > 0) event.preventDefault();
  });
}

const lastPet = storedChoice('openPet');

/** A failure says why, and offers to try again. The pet that was last open may be gone without a word. */
export function openStoredPet(key: string, mayBeGone = false): Promise<void> {
  editor.notices.show(null);
  const offers = [{ label: msg('save.retry'), run: () => openStoredPet(key) }];
  const report = (error: unknown): void => {
    if (!(error instanceof PetGone)) editor.notices.report(error, msg('notice.openFailed'), offers);
    else if (!mayBeGone) throw error;
  };
  return editor.tasks.run(msg('task.opening'), msg('notice.openFailed'), ({ onProgress }) =>
    editor.session.open(key, onProgress).catch(report),
  );
}

export async function reopenLastPet(): Promise<void> {
  const key = lastPet.recall();
  if (key) await openStoredPet(key, true);
}
