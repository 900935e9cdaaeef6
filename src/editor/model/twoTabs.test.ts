import { difference } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addArt, newBrowser, startPet, storedSources } from '../../../test/support/tabs';
import { discardFromTray } from '../../atlas/edits/cells';
import { BLANK_PROJECT } from '../../atlas/project';
import { blobsOf } from '../../atlas/takes';
import { msg } from '../../messages';

const KINDS = [
  'edit',
  'edit',
  'edit',
  'discard',
  'undo',
  'redo',
  'start',
  'open',
  'open',
  'rename',
  'duplicate',
  'delete',
  'restore',
  'purge',
  'tidy',
  'reload',
];
const step = fc.record({
  kind: fc.constantFrom(...KINDS),
  tab: fc.nat(1),
  pick: fc.nat(9),
  waits: fc.boolean(),
});

// Each edit adds a mark: a frame with a source of its own. A mark may go only if the artist takes it out of a pet that they can see it in.
test('edits, undo, library actions and reloads in two tabs never lose a saved edit', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 60, size: 'max' }), async (steps) => {
      const { openTab } = newBrowser();
      const tabs = [openTab(), openTab()];
      const [owed, underWay] = [new Set<string>(), [] as Promise<unknown>[]];
      const keys = [await startPet(tabs[0], 'first')];
      await tabs[1].session.open(keys[0]);
      const settle = async () => {
        await Promise.all(underWay.splice(0));
        for (const tab of tabs) await tab.repository.whenIdle();
        keys.push(
          ...difference(
            (await tabs[0].repository.list()).map(({ key }) => key),
            keys,
          ),
        );
      };
      const unlessGone = (work: Promise<unknown>) =>
        underWay.push(work.catch((error) => expect(error.detail).toEqual(msg('storage.gone'))));

      for (const [count, { kind, tab: side, pick, waits }] of steps.entries()) {
        const tab = tabs[side];
        const [{ session, repository }, key, mark] = [tab, keys[pick % keys.length], `mark ${count}`];
        const seen = () => (session.pet ? [...blobsOf(tab.project())] : []);
        const change = (act: () => void) => {
          const before = seen();
          act();
          for (const gone of difference(before, seen())) owed.delete(gone);
          for (const added of difference(seen(), before)) owed.add(added);
        };
        if (kind === 'edit') change(() => tab.edit(addArt(tab, mark)));
        if (kind === 'discard') change(() => tab.edit(discardFromTray([pick % 3])));
        if (kind === 'undo' || kind === 'redo') change(session[kind]);
        if (kind === 'start') session.start(addArt(tab, (owed.add(mark), mark))(BLANK_PROJECT));
        if (kind === 'open' || kind === 'duplicate' || kind === 'delete') unlessGone(session[kind](key));
        if (kind === 'rename') {
          if (waits) await settle();
          const isThere = waits && (await repository.list()).some((pet) => pet.key === key);
          unlessGone(session.rename(key, mark));
          if (isThere) await settle();
          if (isThere) expect((await repository.list()).map(({ name }) => name)).toContain(mark);
        }
        if (kind === 'restore') unlessGone(repository.setDeleted(key, false));
        if (kind === 'tidy') underWay.push(tab.tidy());
        if (kind === 'purge') {
          await settle();
          for (const pet of (await repository.list()).filter(({ deletedAt }) => deletedAt))
            for (const gone of blobsOf((await repository.read(pet.key)).project)) owed.delete(gone);
          await repository.purge(() => true);
          // A tab that has one of them open is told, and keeps it.
          for (const each of tabs) each.repository.retry();
        }
        if (kind === 'reload') {
          await settle();
          await tab.close();
          tabs[side] = openTab();
          if (session.pet) unlessGone(tabs[side].session.open(session.pet.key));
        }
        if (waits) await settle();
      }

      await settle();
      expect(tabs.map((tab) => tab.repository.saveState.getState().status)).toEqual(['saved', 'saved']);
      for (const tab of tabs) await tab.close();
      const later = openTab();
      await later.tidy();
      const found = new Set<string>();
      for (const { key } of await later.repository.list()) {
        const { project, blobs } = await later.repository.read(key);
        expect([...blobs.keys()]).toEqual([...blobsOf(project)]);
        for (const id of blobs.keys()) found.add(id);
      }
      expect(difference([...owed], [...found])).toEqual([]);
      expect(await storedSources(later)).toEqual([...found].sort());
    }),
    { numRuns: 150 },
  );
});
