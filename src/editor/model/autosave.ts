// Tells the artist how saving goes, and brings their pet back after a reload.
import { storedChoice } from '../../browser/storedChoice';
import { msg, type Message } from '../../messages';
import { PetGone } from '../storage/repository';
import { settleField } from '../ui/fields';
import { repository, session } from './document';
import { askToBeKept } from './keeping';
import { reportProblem, showNotice } from './notices';
import { saveProject } from './saveProject';
import { runTask } from './task';

function reportFailure(cause: Message): void {
  const isPurged = cause.key === 'storage.purged';
  const offers = [
    {
      label: msg('command.saveProject'),
      run: () => Promise.all(repository.unsaved.map((project) => saveProject(project))),
    },
    { label: msg(isPurged ? 'save.keepPet' : 'save.retry'), run: () => retry() },
  ];
  showNotice({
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
  repository.retry();
}

export function watchSaving(): void {
  repository.saveState.subscribe((state) => {
    if (state.status === 'failed' && !isReported) reportFailure(state.cause);
    if (state.status !== 'saving') isReported = state.status === 'failed';
  });
  repository.onClash(() =>
    showNotice({ kind: 'report', title: msg('save.copied'), lines: [msg('save.copiedWhy')] }),
  );
  session.store.subscribe(
    ({ pet }, { pet: before }) => pet?.key !== before?.key && lastPet.remember(pet?.key ?? ''),
  );
  session.store.subscribe(({ pet }) => pet && void askToBeKept());
  addEventListener('beforeunload', (event) => {
    settleField();
    if (repository.unsaved.length > 0) event.preventDefault();
  });
}

const lastPet = storedChoice('openPet');

/** A failure says why, and offers to try again. The pet that was last open may be gone without a word. */
export function openStoredPet(key: string, mayBeGone = false): Promise<void> {
  showNotice(null);
  const offers = [{ label: msg('save.retry'), run: () => openStoredPet(key) }];
  const report = (error: unknown): void => {
    if (!(error instanceof PetGone)) reportProblem(error, msg('notice.openFailed'), offers);
    else if (!mayBeGone) throw error;
  };
  return runTask(msg('task.opening'), msg('notice.openFailed'), ({ onProgress }) =>
    session.open(key, onProgress).catch(report),
  );
}

export async function reopenLastPet(): Promise<void> {
  const key = lastPet.recall();
  if (key) await openStoredPet(key, true);
}
