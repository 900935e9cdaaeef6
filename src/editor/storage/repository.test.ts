import { delay } from 'es-toolkit';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { newContext } from '../../../test/support/core';
import { releasedDatabase, releasedSheet, storeReleased } from '../../../test/support/released';
import { addArt, newBrowser, startPet, storedSources, type Tab } from '../../../test/support/tabs';
import { discardFromTray } from '../../atlas/edits/cells';
import { setDetails } from '../../atlas/edits/details';
import { blobsOf } from '../../atlas/takes';
import { sheetPixels } from '../../core/engine';
import { msg } from '../../messages';
import { samePixels } from '../../pixels/pixels';

afterEach(() => vi.restoreAllMocks());

const describing = (description: string) => setDetails({ description });
const detailsOf = async (tab: Tab, key: string) => (await tab.repository.read(key)).project.details;
const failing = (name: string) => () => {
  throw new DOMException('as the browser puts it', name);
};

test('undo belongs to one pet, and never writes over what another tab has saved', async () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  const a = await startPet(first, 'A');
  first.edit(describing('first'));
  const b = await startPet(first, 'B');
  await second.session.open(a);
  second.edit(describing('second'));
  await second.repository.whenIdle();
  await first.session.rename(a, 'A2');
  first.session.undo();
  expect(first.session.pet.key).toBe(b);
  await first.session.open(a);
  first.session.undo();
  expect(await detailsOf(first, a)).toMatchObject({ displayName: 'A2', description: 'second' });
});

test('a pet that nobody else has changed still has its undo when it is opened again', async () => {
  const tab = newBrowser().openTab();
  const a = await startPet(tab, 'A');
  tab.edit(describing('edited'));
  await startPet(tab, 'B');
  await tab.session.open(a);
  tab.session.undo();
  expect(await detailsOf(tab, a)).toMatchObject({ displayName: 'A', description: '' });
});

test.each(['rename', 'open'])(
  'a rename and an opening that overlap both hold, with the %s first',
  async (first) => {
    const tab = newBrowser().openTab();
    const a = await startPet(tab, 'A');
    await startPet(tab, 'B');
    const steps = [() => tab.session.rename(a, 'New'), () => tab.session.open(a)];
    await Promise.all((first === 'rename' ? steps : steps.toReversed()).map((step) => step()));
    tab.edit(describing('next'));
    expect(await detailsOf(tab, a)).toMatchObject({ displayName: 'New', description: 'next' });
    expect(await tab.repository.list()).toHaveLength(2);
  },
);

test('after a clash the later version is a copy, marked until it is renamed', async () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  const a = await startPet(first, 'A');
  await second.session.open(a);
  first.edit(describing('first'));
  await first.repository.whenIdle();
  second.edit(describing('second'));
  second.edit(describing('second again'));
  await second.repository.whenIdle();
  const copy = second.session.pet.key;
  expect([(await detailsOf(first, a)).description, (await detailsOf(first, copy)).description]).toEqual([
    'first',
    'second again',
  ]);
  const marked = async () =>
    (await second.repository.list()).filter((pet) => pet.isClashCopy).map(({ key }) => key);
  expect(await marked()).toEqual([copy]);
  await second.session.rename(copy, 'Mine');
  expect(await marked()).toEqual([]);
});

test('a source stays while undo, another tab or the bin holds it, and goes after', async () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  const a = await startPet(first, 'A', 'kept');
  first.edit(addArt(first, 'discarded'));
  await first.repository.whenIdle();
  first.edit(discardFromTray([1]));
  await first.repository.whenIdle();
  for (const tab of [first, second]) await tab.tidy();
  expect([first.sources.ids, await storedSources(second)]).toEqual([
    ['kept', 'discarded'],
    ['discarded', 'kept'],
  ]);
  await first.close();
  await second.session.delete(a);
  await second.tidy();
  expect(await storedSources(second)).toEqual(['kept']);
  await second.repository.purge(() => true);
  await second.tidy();
  expect(await storedSources(second)).toEqual([]);
});

test('a source that has gone from the database is stored again', async () => {
  const tab = newBrowser().openTab();
  await startPet(tab, 'A');
  await tab.repository.connection.use((database) => database.clear('sources'));
  tab.edit(describing('again'));
  await tab.repository.whenIdle();
  expect(await storedSources(tab)).toEqual(['A']);
});

test('a failed open gives its cause, and can be tried again', async () => {
  const { openTab } = newBrowser();
  const a = await startPet(openTab(), 'A');
  const tab = openTab();
  vi.spyOn(indexedDB, 'open')
    .mockImplementationOnce(failing('UnknownError'))
    .mockImplementationOnce(failing('SecurityError'));
  await expect(tab.session.open(a)).rejects.toThrow('as the browser puts it');
  await expect(tab.session.open(a)).rejects.toThrow('Allow site data');
  await tab.session.open(a);
  expect(tab.project().details.displayName).toBe('A');
});

test('a pet that cannot be saved stays within reach until it can', async () => {
  const tab = newBrowser().openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failing('QuotaExceededError'));
  const a = await startPet(tab, 'A');
  await startPet(tab, 'B');
  expect(tab.repository.saveState.getState()).toEqual({ status: 'failed', cause: msg('storage.full') });
  expect((await tab.repository.list()).map(({ name }) => name).sort()).toEqual(['A', 'B']);
  await tab.session.open(a);
  put.mockRestore();
  tab.repository.retry();
  await tab.tidy();
  await tab.repository.whenIdle();
  expect([tab.repository.saveState.getState().status, await storedSources(tab)]).toEqual([
    'saved',
    ['A', 'B'],
  ]);
});

test('a tab gives way to a newer studio, and says so', async () => {
  const { openTab, databaseName } = newBrowser();
  const tab = openTab();
  await startPet(tab, 'A');
  (await openDB(databaseName, 99)).close();
  tab.edit(describing('late'));
  await tab.repository.whenIdle();
  expect(tab.repository.saveState.getState()).toEqual({ status: 'failed', cause: msg('storage.newer') });
});

test('the first release’s database opens whole, and sheds its discarded art', async () => {
  const { openTab, databaseName } = newBrowser();
  await storeReleased({ ...(await releasedDatabase('v1')), name: databaseName });
  const into = newContext();
  const tab = openTab(into.sources);
  await tab.tidy();
  const pets = await tab.repository.list();
  expect(pets.map(({ name, deletedAt }) => [name, !!deletedAt])).toEqual([
    ['Pip copy', true],
    ['Every feature 全', false],
    ['Pip', false],
  ]);
  for (const [at, name] of ['parked-looks', 'every-feature', 'parked-looks'].entries()) {
    await tab.session.open(pets[at].key);
    expect(
      samePixels(
        await sheetPixels(tab.project(), into),
        await releasedSheet(`v1/${name}`, tab.project().layout),
      ),
    ).toBe(true);
  }
  await tab.tidy();
  const stored = await Promise.all(pets.map(({ key }) => tab.repository.read(key)));
  expect(new Set(await storedSources(tab))).toEqual(
    new Set(stored.flatMap(({ project }) => [...blobsOf(project)])),
  );
});

test('so does the second release’s', async () => {
  const { openTab, databaseName } = newBrowser();
  await storeReleased({ ...(await releasedDatabase('v2')), name: databaseName });
  const into = newContext();
  const tab = openTab(into.sources);
  await tab.tidy();
  const pets = await tab.repository.list();
  expect(pets.map(({ name }) => name)).toEqual(['Styled 全', 'Pixel grid', 'Moss']);
  for (const [at, name] of ['styled', 'pixel-grid', 'request'].entries()) {
    await tab.session.open(pets[at].key);
    expect(samePixels(await sheetPixels(tab.project(), into), await releasedSheet(`v2/${name}`, 1))).toBe(
      true,
    );
  }
});

test('opening the open pet again catches up with another tab, and a rename in the library keeps its undo', async () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  const a = await startPet(first, 'A');
  await second.session.open(a);
  second.edit(describing('second'));
  await startPet(second, 'B');
  await first.session.open(a);
  expect(first.project().details.description).toBe('second');
  await second.session.rename(a, 'A2');
  await second.session.open(a);
  second.session.undo();
  expect(second.project().details).toMatchObject({ displayName: 'A', description: 'second' });
});

test('on a full disk, a pet that was never saved can be given up, and unused sources still go', async () => {
  const tab = newBrowser().openTab();
  await tab.session.delete(await startPet(tab, 'A'));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failing('QuotaExceededError'));
  await tab.session.delete(await startPet(tab, 'B'), true);
  await tab.repository.purge(() => true);
  await tab.tidy();
  expect([tab.repository.saveState.getState().status, await storedSources(tab)]).toEqual(['saved', []]);
});

test('a migration is stored once, whole or not at all, and makes no clash', async () => {
  const { openTab, databaseName } = newBrowser();
  await storeReleased({ ...(await releasedDatabase('v2')), name: databaseName });
  const into = newContext();
  const [first, second] = [openTab(into.sources), openTab()];
  const [{ key }] = await first.repository.list();
  const record = () => first.repository.connection.use((database) => database.get('pets', key));
  const [before, sources] = [await record(), await storedSources(first)];

  const put = IDBObjectStore.prototype.put;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    return this.name === 'pets' ? failing('QuotaExceededError')() : put.apply(this, given);
  });
  await first.session.open(key);
  expect([await record(), await storedSources(first)]).toEqual([before, sources]);
  expect(samePixels(await sheetPixels(first.project(), into), await releasedSheet('v2/styled', 1))).toBe(
    true,
  );
  await expect(second.session.rename(key, 'Lost')).rejects.toThrow();

  full.mockRestore();
  await second.session.open(key);
  const after = await record();
  expect(after).toMatchObject({
    revision: before.revision,
    savedAt: before.savedAt,
    project: { version: 3 },
  });
  expect(await storedSources(first)).toEqual(expect.arrayContaining(Object.keys(after.project.sources)));
  first.edit(describing('later'));
  expect([(await detailsOf(first, key)).description, (await first.repository.list()).length]).toEqual([
    'later',
    3,
  ]);
});

test('a tab is told when another deletes its pet for good, and can keep it', async () => {
  const { openTab } = newBrowser();
  const [first, second] = [openTab(), openTab()];
  const a = await startPet(first, 'A');
  await second.session.delete(a);
  await second.repository.purge(() => true);
  expect(first.repository.saveState.getState()).toEqual({ status: 'failed', cause: msg('storage.purged') });
  await second.tidy();
  first.repository.retry();
  await first.repository.whenIdle();
  expect([(await detailsOf(second, a)).displayName, await storedSources(second)]).toEqual(['A', ['A']]);
});

test('edits that take time land in the order that they were asked for', async () => {
  const tab = newBrowser().openTab();
  await startPet(tab, 'A');
  const adding = (letter: string, ms: number) =>
    tab.session.commitWorkedOut(msg('edit.details'), async (project) => {
      await delay(ms);
      return { project: describing(project.details.description + letter)(project) };
    });
  void Promise.all([adding('a', 30), adding('b', 0)]);
  await tab.session.editsDone();
  expect(tab.project().details.description).toBe('ab');
});

test('a released pet that has lost a source still opens, and its record stays as it was', async () => {
  const { openTab, databaseName } = newBrowser();
  await storeReleased({ ...(await releasedDatabase('v2')), name: databaseName, sources: [] });
  const tab = openTab();
  const [{ key, name }] = await tab.repository.list();
  await tab.session.open(key);
  const { project } = await tab.repository.connection.use((database) => database.get('pets', key));
  expect([tab.project().details.displayName, project.version]).toEqual([name, 2]);
});
