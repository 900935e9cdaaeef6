// Lets go of the sources that nothing needs any more, in memory and in the database.
import { debounce, noop } from 'es-toolkit';
import type { SourceId } from '../../atlas/project';
import { repository, session } from './document';
import { engine } from './engine';
import { useTask } from './task';

const QUIET_MS = 2000;

const holders: (() => Iterable<SourceId>)[] = [];

/** For what is outside any project, such as frames on the clipboard. */
export function holdBlobs(list: () => Iterable<SourceId>): void {
  holders.push(list);
}

let mayHaveUnused = true;

async function tidy(): Promise<void> {
  // An import holds sources that are in no project yet.
  if (useTask.getState().task) return;
  const count = engine.sources.ids.length;
  const held = holders.flatMap((list) => [...list()]);
  engine.keepOnly(new Set([...session.neededBlobs, ...held]), new Set([...session.openBlobs, ...held]));
  if (!mayHaveUnused && engine.sources.ids.length === count) return;
  await repository.purge();
  await repository.deleteUnusedSources();
  mayHaveUnused = false;
}

/** Nothing depends on it, so after a failure it waits for the next chance. */
const tidySoon = debounce(() => void tidy().catch(noop), QUIET_MS);

export async function deleteForGood(keys: readonly string[]): Promise<void> {
  await repository.purge(({ key }) => keys.includes(key));
  mayHaveUnused = true;
  await tidy();
}

export function startHousekeeping(): void {
  for (const store of [session.store, useTask]) store.subscribe(() => tidySoon());
  tidySoon();
}
