import { describe, expect, test } from 'vitest';
import { markedSheet } from '../../test/support/art';
import { drop, MANIFEST, marksOf, sheetFile, sheetOf } from '../../test/support/core';
import { zipOf, type Files } from '../../test/support/files';
import { encodePng } from '../pixels/codecs';
import { samePixels } from '../pixels/pixels';

const [v1, v2, png] = [await sheetFile(1), await sheetFile(2), await encodePng(markedSheet(1))];
const CLEAN = { ...MANIFEST, animations: { idle: { frames: [0, 1], fps: 3 } } };
const text = JSON.stringify(CLEAN, null, 2);
const withManifest = (manifest: Files[string]) => ({ 'pet.json': manifest, 'spritesheet.webp': v1 });
const inZip = async (files: Files) => ({ 'pip.zip': await zipOf(files) });

describe('files as people save them give the same pet as clean ones', async () => {
  test.each<[string, Files, string]>([
    ['clean', withManifest(text), ''],
    ['byte-order mark', withManifest(`\ufeff${text}`), 'byte-order mark'],
    ['UTF-16', withManifest(Buffer.from(`\ufeff${text}`, 'utf16le')), 'encoding'],
    ['UTF-16, big-endian', withManifest(Buffer.from(text, 'utf16le').swap16()), 'encoding'],
    ['CRLF', withManifest(text.replaceAll('\n', '\r\n')), ''],
    ['comments', withManifest(`// mine\n${text}/* end */`), 'comments'],
    ['trailing comma', withManifest(text.replace(/\n}$/, ',\n}')), 'trailing comma'],
    [
      'quoted numbers',
      withManifest({ ...CLEAN, animations: { idle: { frames: ['0', '1'], fps: '3' } } }),
      'Numbers',
    ],
    ['capitalised id', withManifest({ ...CLEAN, id: 'Pip' }), 'it is now “pip”'],
    [
      'loop and fallback',
      withManifest(text.replace('"fps"', '"loop": true, "fallback": "idle", "fps"')),
      'removed',
    ],
    ['v1 marked 2', withManifest({ ...CLEAN, spriteVersionNumber: 2 }), 'nine rows'],
    ['v1 marked 1', withManifest({ ...CLEAN, spriteVersionNumber: 1 }), 'OpenPets refuses'],
    ['a wrong frame', withManifest({ ...CLEAN, frame: { width: 64 } }), 'did not describe'],
    [
      'a second download',
      { 'pet (1).json': text, 'spritesheet (1).webp': v1 },
      'spritesheet (1).webp was used',
    ],
    ['a PNG named .webp', { 'pet.json': text, 'spritesheet.webp': png }, 'really a PNG'],
    ['upper case', { 'PET.JSON': text, 'SpriteSheet.WEBP': v1 }, 'SpriteSheet.WEBP'],
    ['nested', await inZip({ 'a/b/pet.json': text, 'a/b/spritesheet.webp': v1 }), ''],
    ['backslashes', await inZip({ 'pip\\pet.json': text, 'pip\\spritesheet.webp': v1 }), ''],
    ['__MACOSX', await inZip({ ...withManifest(text), '__MACOSX/._pet.json': 'x' }), 'system file'],
    ['a README', await inZip({ ...withManifest(text), 'README.md': 'Hello' }), 'README.md is not part'],
  ])('%s', async (_, files, note) => {
    const { manifest, project, notes } = await drop(files);
    expect(manifest).toEqual(CLEAN);
    expect(samePixels(await sheetOf(project), markedSheet(1))).toBe(true);
    expect(notes).toContain(note);
  });
});

test('an unmarked v2 sheet is marked', async () => {
  const { manifest, notes } = await drop({ 'pet.json': MANIFEST, 'spritesheet.webp': v2 });
  expect(manifest).toEqual({ ...MANIFEST, spriteVersionNumber: 2 });
  expect(notes).toContain('eleven rows');
});

test('an empty neutral cell takes the first idle frame', async () => {
  const { project } = await drop({ 'pip.png': await encodePng(markedSheet(2, [1, 0, 72])) });
  expect((await marksOf(project))[6]).toBe(0);
});

test.each([
  [{ name: 'Mr Pip' }, { id: 'mr-pip', displayName: 'Mr Pip', name: 'mr-pip' }],
  [{ id: '米粉' }, { id: 'mi-fen', displayName: '米粉' }],
  [
    { id: 'pip--ada', kind: 'animal' },
    { id: 'pip--ada', kind: 'animal' },
  ],
  [{ id: 'goo' }, { id: 'goo-pet' }],
])('the manifest %j becomes %j', async (given, expected) => {
  expect((await drop(withManifest(given))).manifest).toMatchObject(expected);
});

test('a bare sheet is named after its file', async () => {
  expect((await drop({ 'Blue Whale.webp': v1 })).manifest).toMatchObject({
    id: 'blue-whale',
    displayName: 'Blue Whale',
  });
});

test('GBK names in a zip are read', async () => {
  const zip = Buffer.from(await zipOf({ 'XXXX/spritesheet.webp': v1 }, { useUnicodeFileNames: false }));
  const gbk = Buffer.from(zip.toString('latin1').replaceAll('XXXX/', '\xc3\xd7\xb7\xdb/'), 'latin1');
  expect((await drop({ 'a.zip': gbk })).manifest).toMatchObject({ id: 'mi-fen', displayName: '米粉' });
});

test('of several pets, the chosen one opens', async () => {
  const pets = {
    'a/pet.json': MANIFEST,
    'a/spritesheet.webp': v1,
    'b/pet.json': { id: 'b' },
    'b/spritesheet.webp': v2,
  };
  const { offered, manifest } = await drop(pets, { choice: 1 });
  expect(offered).toEqual(['a', 'b']);
  expect(manifest).toMatchObject({ id: 'b', spriteVersionNumber: 2 });
});

describe('a refusal names the file and the cause', async () => {
  test.each<[Files, RegExp]>([
    [{ 'cut.webp': v1.slice(0, 900) }, /cut\.webp is truncated/],
    [{ 'cut.png': png.slice(0, -40) }, /cut\.png is truncated/],
    [withManifest('{\n "id": "a"\n "x": 1}'), /pet\.json is not valid JSON at line 3/],
    [withManifest('[]'), /pet\.json is not a pet manifest/],
    [withManifest(`{"a":${'['.repeat(9000)}`), /pet\.json is nested deeper/],
    [{ 'locked.zip': await zipOf(withManifest(text), { password: 'x' }) }, /locked\.zip is encrypted/],
    [{ 'half.zip': (await zipOf(withManifest(text))).slice(0, 500) }, /half\.zip is a damaged/],
    [{ 'notes.txt': 'hello' }, /notes\.txt is not a kind of file/],
    [{ 'fake.png': 'hello' }, /fake\.png is named like a picture/],
    [{ 'pet.json': MANIFEST }, /pet\.json came without its sprite sheet/],
  ])('case %#', (files, message) => expect(drop(files)).rejects.toThrow(message));
});
