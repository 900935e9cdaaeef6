import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { bucketAddress } from '../../src/server/shares/bucketAddress';
import { SEALED_TYPE } from '../../src/share/protocol';
import { fetchShare, findShareServer, revokeShare, uploadShare } from '../../src/share/shortLink';
import { removeScratchFolders, scratchFolder } from '../support/cli';
import { answerAs, post, serveForTest, share } from '../support/shares';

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

test('a share that the server has lost can be given up', async () => {
  const made = await share((await serveForTest()).address, PET);
  expect(await revokeShare((await serveForTest()).address, made)).toBe('gone');
});

test('an upload that is broken off leaves no trace, in the log or the store', async () => {
  const store = scratchFolder();
  const server = await serveForTest(['--store', store]);
  for (const length of [{ 'Content-Length': 9000 }, {}]) {
    const upload = request(`${server.address}api/shares`, {
      method: 'POST',
      headers: { 'Content-Type': SEALED_TYPE, Expect: '100-continue', ...length },
    });
    await once(upload, 'continue');
    upload.write(kilobytes(1), () => upload.destroy());
    await once(upload, 'error');
  }
  const { id } = await share(server.address, PET);
  await server.stop();
  expect([server.errors(), readdirSync(store)]).toEqual(['', [id]]);
});

test('a killed write’s file is cleared, and one that may still be under way is not', async () => {
  const [old, young] = [`.${randomUUID()}.tmp`, `.${randomUUID()}.tmp`];
  const store = scratchFolder({ [old]: 'half', [young]: 'half' });
  utimesSync(join(store, old), 0, 0);
  await serveForTest(['--store', store]);
  expect(readdirSync(store)).toEqual([young]);
});

test('a host with no share server is told from one that is down, silent or out of reach', async () => {
  expect(await findShareServer(await answerAs((_, response) => response.writeHead(404).end()))).toBeNull();
  await expect(
    findShareServer(await answerAs((_, response) => response.writeHead(502).end())),
  ).rejects.toThrow('is down');
  await expect(findShareServer(await answerAs(({ socket }) => socket.destroy()))).rejects.toThrow(
    'could not be reached',
  );
  await expect(findShareServer(await answerAs(() => undefined))).rejects.toThrow('is not answering');
});

test.each(['<h1>Too large</h1>', '{"error":"Payload too large"}'])(
  'a proxy’s 413 of %s is explained',
  async (body) => {
    const info = await findShareServer((await serveForTest()).address);
    const proxy = await answerAs((upload, response) =>
      upload.resume().on('end', () => response.writeHead(413).end(body)),
    );
    await expect(uploadShare(proxy, info, kilobytes(1500))).rejects.toThrow(
      'refused this pet’s 1.5 MB as too large',
    );
  },
);

test.each([
  ['https://s3.example.com/', undefined, 'https://s3.example.com/pets'],
  ['https://s3.example.com/', 'virtual-host', 'https://pets.s3.example.com'],
  ['https://cos.ap-guangzhou.myqcloud.com/', undefined, 'https://pets.cos.ap-guangzhou.myqcloud.com'],
  ['https://pets.oss-cn-hangzhou.aliyuncs.com/', undefined, 'https://pets.oss-cn-hangzhou.aliyuncs.com'],
] as const)('at %s, with the style %s, a bucket is %s', (endpoint, style, address) => {
  expect(bucketAddress({ endpoint, name: 'pets', style })).toBe(address);
});
