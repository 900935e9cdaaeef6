// GitHub's file hosts, played by a server on loopback. Its redirects and limits are those of GitHub's REST
// documentation (“Best practices” and “Rate limits”); the file hosts have no pages of their own.
import { expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf } from '../../src/helpers/bytes';
import { fetchHostedPet } from '../../src/share/hostedPet';
import { drop, MANIFEST, sheetFile } from '../support/core';
import { answerAs } from '../support/shares';

const sheet = await sheetFile(1);
const PET = JSON.stringify(MANIFEST);
const FOLDER = 'https://github.com/ada/pets/tree/main/pip';

type Answer = [status: number, headers?: Record<string, string>, body?: string | Uint8Array];
const file = (body: string | Uint8Array): Answer => [200, {}, body];
const petAt = (folder: string) => ({
  [`${folder}/pet.json`]: file(PET),
  [`${folder}/spritesheet.webp`]: file(sheet),
});

/** `answers` are by host and path. Every request goes to the local server, whatever host it names. */
async function fetchFrom(answers: Record<string, Answer>, address = FOLDER) {
  const local = await answerAs(({ url }, response) => {
    const [status, headers, body] = answers[url.slice(1)] ?? [404, {}, '404: Not Found'];
    response.writeHead(status, headers).end(body);
  });
  const realFetch = fetch;
  vi.stubGlobal('fetch', (url: URL, init: RequestInit) =>
    realFetch(
      url.href.startsWith(local) ? url : `${local}${url.hostname.split('.')[0]}${url.pathname}`,
      init,
    ),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const files = await fetchHostedPet(address);
  return (
    await drop(
      Object.fromEntries(await Promise.all(files.map(async ({ path, blob }) => [path, await bytesOf(blob)]))),
    )
  ).manifest;
}

test('a folder is fetched from the file host', async () => {
  expect(await fetchFrom(petAt('raw/ada/pets/main/pip'))).toEqual(MANIFEST);
});

test.each([301, 302, 307])(
  'a %i redirect is followed, and the sheet is found beside where it led',
  async (status) => {
    const moved: Answer = [status, { Location: '/raw/ada/renamed/main/pip/pet.json' }];
    expect(
      await fetchFrom({ 'raw/ada/pets/main/pip/pet.json': moved, ...petAt('raw/ada/renamed/main/pip') }),
    ).toEqual(MANIFEST);
  },
);

test('a sheet in Git LFS is fetched in place of its pointer', async () => {
  const answers = {
    ...petAt('raw/ada/pets/main/pip'),
    'raw/ada/pets/main/pip/spritesheet.webp': file(
      'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n',
    ),
    'media/media/ada/pets/main/pip/spritesheet.webp': file(sheet),
  };
  expect(await fetchFrom(answers)).toEqual(MANIFEST);
});

test.each<[Answer, string]>([
  [[429, { 'Retry-After': '90' }], 'Try again in 2 minutes'],
  [
    [
      403,
      { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': String(Math.floor(Date.now() / 1000) + 3 * 3600) },
    ],
    'too many requests from your address',
  ],
  [[429], 'after too many from one address'],
  [[403], 'status 403'],
  [[404], 'a private repository gives the same answer'],
])('the answer %j is explained', async (answer, message) => {
  await expect(fetchFrom({ 'raw/ada/pets/main/pip/pet.json': answer })).rejects.toThrow(message);
});

test('a missing sheet is named', async () => {
  await expect(fetchFrom({ 'raw/ada/pets/main/pip/pet.json': file(PET) })).rejects.toThrow(
    'main/pip/spritesheet.webp',
  );
});
