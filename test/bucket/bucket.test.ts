import { afterAll, expect, test } from 'vitest';
import { newId } from '../../src/server/shares/record';
import { fetchShare, revokeShare } from '../../src/share/shortLink';
import { removeScratchFolders, serveStudio } from '../support/cli';
import { sheetFile } from '../support/core';
import { serveForTest, share } from '../support/shares';
import { KEYS, startSeaweed } from './seaweed';

const seaweed = await startSeaweed('pets');
afterAll(async () => {
  await seaweed.stop();
  removeScratchFolders();
});

const FLAGS = ['--s3-bucket', 'pets', '--s3-endpoint', seaweed.address];

const byPath = () => serveForTest(FLAGS, KEYS);
const byHost = () =>
  serveForTest(
    [
      '--s3-bucket',
      'pets',
      '--s3-endpoint',
      seaweed.address.replace('127.0.0.1', 'localhost'),
      '--s3-style',
      'virtual-host',
    ],
    {
      ...KEYS,
      NODE_OPTIONS: `--import ${new URL('localSubdomains.js', import.meta.url).href}`,
    },
  );

test.each([
  ['path', 'virtual host', byPath, byHost],
  ['virtual host', 'path', byHost, byPath],
])(
  'a share made by %s opens, and is revoked, on an instance that goes by %s',
  async (_, __, first, second) => {
    const [one, two] = [await first(), await second()];
    const pet = await sheetFile(2);
    const made = await share(one.address, pet);
    expect(Buffer.compare(await fetchShare(two.address, made.payload), pet)).toBe(0);
    await revokeShare(two.address, made);
    await expect(fetchShare(one.address, made.payload)).rejects.toThrow('revoked');
    await expect(fetchShare(one.address, `${newId(Date.now() + 1e6)}.key`)).rejects.toThrow(
      'no pet for this link',
    );
  },
);

test('the quota counts what other instances stored', async () => {
  await share((await serveForTest(FLAGS, KEYS)).address, new Uint8Array(60_000));
  const small = await serveForTest([...FLAGS, '--quota-mb', '0.1'], KEYS);
  await expect(share(small.address, new Uint8Array(60_000))).rejects.toThrow('storage is full');
});

test('a wrong key is reported at the start', async () => {
  await expect(serveStudio(FLAGS, { ...KEYS, AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('403');
});
