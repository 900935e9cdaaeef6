import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { fetchShare, revokeShare } from '../../src/share/shortLink';
import { removeScratchFolders, scratchFolder } from '../support/cli';
import { post, serveForTest, share } from '../support/shares';

afterAll(removeScratchFolders);

const PET = new TextEncoder().encode('the art of a pet');
const kilobytes = (count: number) => new Uint8Array(count * 1000);

test('a share is stored as ciphertext, and outlives a restart', async () => {
  const store = scratchFolder();
  const first = await serveForTest(['--store', store]);
  const { id, token, payload } = await share(first.address, PET);
  await first.stop();

  expect(readdirSync(store)).toEqual([id]);
  const stored = readFileSync(join(store, id), 'latin1');
  for (const secret of ['the art', token, payload.split('.')[1]]) expect(stored).not.toContain(secret);
  expect(await fetchShare((await serveForTest(['--store', store])).address, payload)).toEqual(PET);
});

test('only its own token revokes a share', async () => {
  const { address } = await serveForTest();
  const [mine, other] = [await share(address, PET), await share(address, PET)];
  await expect(revokeShare(address, { ...mine, token: other.token })).rejects.toThrow('Only the browser');
  await revokeShare(address, mine);
  await expect(fetchShare(address, mine.payload)).rejects.toThrow('revoked');
  expect(await fetchShare(address, other.payload)).toEqual(PET);
});

test('an expired share says so, and is swept away', async () => {
  const store = scratchFolder({ 'notes.txt': 'not a share' });
  const { address } = await serveForTest(['--store', store, '--life-days', '0.00001']);
  const { payload, expiresAt } = await share(address, PET);
  await wait(Date.parse(expiresAt) - Date.now() + 20);
  await expect(fetchShare(address, payload)).rejects.toThrow('expired on');
  await serveForTest(['--store', store]);
  expect(readdirSync(store)).toEqual(['notes.txt']);
});

test('an upload over the limit is refused, with or without a declared length', async () => {
  const store = scratchFolder();
  const { address } = await serveForTest(['--store', store, '--max-upload-mb', '0.01']);
  await expect(share(address, kilobytes(11))).rejects.toThrow('limit of 0.01 MB');
  expect((await post(address, kilobytes(11))).status).toBe(413);
  expect((await post(address, new Blob([kilobytes(6), kilobytes(6)]).stream())).status).toBe(413);
  expect(readdirSync(store)).toEqual([]);
  expect((await post(address, new Blob([kilobytes(9)]).stream())).status).toBe(201);
});

test('the rate is per client, and a client cannot name itself', async () => {
  const statuses = async (args: string[]) => {
    const { address } = await serveForTest(['--uploads-per-hour', '1', ...args]);
    const from = async (client: string) => (await post(address, PET, { 'X-Forwarded-For': client })).status;
    return [await from('a'), await from('a'), await from('b')];
  };
  expect(await statuses([])).toEqual([201, 429, 429]);
  expect(await statuses(['--trust-proxy'])).toEqual([201, 429, 201]);
});

test('parallel uploads do not pass the quota, and revoking makes room', async () => {
  const { address } = await serveForTest(['--quota-mb', '0.035']);
  const outcomes = await Promise.allSettled(range(8).map(() => share(address, kilobytes(10))));
  const kept = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  expect(kept).toHaveLength(3);
  await expect(share(address, kilobytes(10))).rejects.toThrow('storage is full');
  await revokeShare(address, kept[0]);
  await expect(share(address, kilobytes(10))).resolves.toHaveProperty('id');
});

test('an id cannot name another file, and pages carry a strict policy', async () => {
  const folder = scratchFolder({ beside: 'private' });
  const { address } = await serveForTest(['--store', join(folder, 'shares')]);
  expect((await fetch(`${address}api/shares/..%2Fbeside`)).status).toBe(404);
  const policy = (await fetch(`${address}view.html`)).headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
});
