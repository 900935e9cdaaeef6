// Tabs of the studio without their interface, on one in-memory IndexedDB.
import { keepInTray } from '../../src/atlas/edits/cells';
import { setDetails } from '../../src/atlas/edits/details';
import { BLANK_PROJECT, inOrder, type Edit } from '../../src/atlas/project';
import { SourceStore } from '../../src/atlas/sourceStore';
import { withFiguresStored } from '../../src/atlas/storeDrawn';
import { borrow } from '../../src/atlas/takes';
import { Session } from '../../src/editor/model/session';
import { randomKey } from '../../src/editor/storage/database';
import { PetRepository } from '../../src/editor/storage/repository';
import { msg } from '../../src/messages';
import { wholeOf } from '../../src/pixels/pixels';
import { context, jobs } from './core';
import 'fake-indexeddb/auto';

export function newBrowser() {
  const [databaseName, held] = [randomKey(), new Map<SourceStore, readonly string[]>()];
  const channels = new Set<{ onmessage }>();
  function openTab(sources = new SourceStore(jobs)) {
    const holds = { set: (ids) => held.set(sources, ids), ofAllTabs: async () => [...held.values()].flat() };
    const purges = {
      onmessage: null,
      postMessage: (data) => channels.forEach((other) => other !== purges && other.onmessage({ data })),
    };
    channels.add(purges);
    const repository = new PetRepository({
      databaseName,
      holds,
      purges,
      sources,
      migrate: context.migrate,
      withFiguresStored: (project) => withFiguresStored(project, context),
      thumbnailOf: async () => undefined,
    });
    const session = new Session(repository);
    return {
      sources,
      repository,
      session,
      project: () => session.pet.history.present,
      edit: (edit: Edit) => session.commit(msg('edit.details'), edit),
      async tidy() {
        sources.keepOnly(new Set(session.neededBlobs));
        await repository.deleteUnusedSources();
      },
      async close() {
        await repository.whenIdle();
        repository.connection.close();
        channels.delete(purges);
        held.delete(sources);
      },
    };
  }
  return { databaseName, openTab };
}

export type Tab = ReturnType<ReturnType<typeof newBrowser>['openTab']>;

/** Puts a frame in the tray, from a source called `source`. Nothing ever draws it. */
export function addArt({ sources }: Tab, source: string): Edit {
  sources.add(new Map([[source, new Blob([source])]]));
  const [ref, size] = [{ source }, { width: 1, height: 1 }];
  const frame = {
    name: source,
    take: 1,
    art: { ...ref, crop: wholeOf(size) },
    placement: { x: 0, y: 0, scale: 1, flipped: false, crisp: false },
  };
  return borrow(
    { frames: [frame], takes: [{ id: 1, name: source, pictures: [{ ...ref, ...size, name: source }] }] },
    keepInTray,
  );
}

export const storedSources = ({ repository }: Tab) =>
  repository.connection.use((database) => database.getAllKeys('sources'));

export async function startPet(tab: Tab, displayName: string, source = displayName): Promise<string> {
  tab.session.start(inOrder(setDetails({ displayName }), addArt(tab, source))(BLANK_PROJECT));
  await tab.repository.whenIdle();
  return tab.session.pet.key;
}
