import { range } from 'es-toolkit';
import { packTar } from 'modern-tar';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drop, inputsOf, MANIFEST, sheetFile } from '../../test/support/core';
import { tarOf } from '../../test/support/files';
import { surveyFiles } from './inputFile';

const folder = `米粉/${'long-name-'.repeat(12)}`;
const tar = await tarOf({
  [`${folder}/pet.json`]: MANIFEST,
  [`${folder}/spritesheet.webp`]: await sheetFile(1),
});

test.each([
  ['pip.tar', tar],
  ['download', gzipSync(tar)],
])('a tar called %s opens', async (name, file) => {
  expect((await drop({ [name]: file })).manifest).toEqual(MANIFEST);
});

test.each([
  ['pip.tar', tar],
  ['pip.tar.gz', gzipSync(tar)],
])('%s, cut short, says so', async (name, file) => {
  await expect(drop({ [name]: file.subarray(0, file.length / 2) })).rejects.toThrow(
    `${name} is a damaged or incomplete archive`,
  );
});

test.each([
  ['7z', '7z\xbc\xaf\x27\x1c'],
  ['RAR', 'Rar!\x1a\x07\x01'],
])('a %s archive asks to be unpacked, and stops no pet beside it', async (format, mark) => {
  const [archive, message] = [
    { art: Buffer.from(mark, 'latin1') },
    `art is packed with ${format}, which Petsmith cannot open. Unpack it`,
  ];
  await expect(drop(archive)).rejects.toThrow(message);
  expect((await drop({ ...archive, 'pip.tar': tar })).notes).toContain(message);
});

test('a tar or a gzip beside a pet is left out, by name', async () => {
  const { manifest, notes } = await drop({
    'pet.json': MANIFEST,
    'spritesheet.webp': await sheetFile(1),
    'backup.tgz': gzipSync(tar),
    'notes.txt.gz': gzipSync('notes'),
  });
  expect(manifest).toEqual(MANIFEST);
  for (const name of ['backup.tgz', 'notes.txt.gz']) expect(notes).toContain(name);
});

test('a hard link in a tar is the file that it names, and a symbolic one is not followed', async () => {
  const linked = await packTar([
    { header: { name: 'idle/1.png', size: 3 }, body: 'art' },
    { header: { name: 'idle/2.png', size: 0, type: 'link', linkname: 'idle/1.png' } },
    { header: { name: 'idle/3.png', size: 0, type: 'symlink', linkname: '1.png' } },
  ]);
  const files = await surveyFiles(inputsOf({ 'pip.tar': linked }));
  expect(await Promise.all(files.map(async ({ path, blob }) => [path, await blob.text()]))).toEqual([
    ['pip.tar/idle/1.png', 'art'],
    ['pip.tar/idle/2.png', 'art'],
  ]);
});

test('hard links count toward what a tar may unpack to', async () => {
  const links = range(1100).map((at) => ({
    header: { name: `${at}.png`, size: 0, type: 'link', linkname: 'art.png' },
  }));
  const linked = await packTar([
    { header: { name: 'art.png', size: 1e6 }, body: new Uint8Array(1e6) },
    ...links,
  ]);
  await expect(drop({ 'pip.tar': linked })).rejects.toMatchObject({ detail: { key: 'zip.tooLarge' } });
});
