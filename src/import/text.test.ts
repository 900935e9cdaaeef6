import { expect, test } from 'vitest';
import { cellArt } from '../../test/support/art';
import { drop, marksOf, sheetFile } from '../../test/support/core';
import { zipOf } from '../../test/support/files';
import { encodePng } from '../pixels/codecs';
import { decodeText } from './text';

const hex = (digits: string) => Buffer.from(digits, 'hex').toString('latin1');

test.each([
  ['Japanese', 'ねこ', 'かわいいねこです', '82cb82b1', '82a982ed82a282a282cb82b182c582b7'],
  ['Japanese', 'ねこ', 'A cat.', '82cb82b1', '41206361742e'],
  ['Korean', '고양이', '똠방 고양이입니다', 'b0edbee7c0cc', '8c63b9e620b0edbee7c0ccc0d4b4cfb4d9'],
  ['Simplified Chinese', '米粉', 'A cat.', 'c3d7b7db', '41206361742e'],
  ['Traditional Chinese', '小貓', '一隻可愛的貓', 'a470bfdf', 'a440b0a6a569b752aababfdf'],
  ['Western European', 'Zoë', 'It’s a “café” cat.', '5a6feb', '4974927320612093636166e994206361742e'],
  ['Cyrillic', 'Мурка', 'Милый кот', 'ccf3f0eae0', 'cce8ebfbe920eaeef2'],
])(
  'a manifest that Windows saved as %s keeps %s and “%s”',
  async (language, displayName, description, name, text) => {
    const saved = `{"id": "pip", "displayName": "${hex(name)}", "description": "${hex(text)}", "spritesheetPath": "spritesheet.webp"}`;
    const { manifest, notes } = await drop({
      'pet.json': Buffer.from(saved, 'latin1'),
      'spritesheet.webp': await sheetFile(1),
    });
    expect(manifest).toMatchObject({ displayName, description });
    expect(notes).toContain(`was read as ${language}`);
  },
);

test.each([
  ['Korean', 'b4ebb1e2', 'c1a1c7c1'],
  ['Japanese', '91d28b40', '8357838383938376'],
  ['Simplified Chinese', 'b4fdbbfa', 'ccf8d4be'],
])('the names in a zip from %s Windows find their rows', async (language, idle, jumping) => {
  const files = {
    [`${hex(idle)}.png`]: await encodePng(cellArt(1)),
    [`${hex(jumping)}.png`]: await encodePng(cellArt(2)),
  };
  const zip = await zipOf(files, {
    useUnicodeFileNames: false,
    encodeText: (name) => Buffer.from(name, 'latin1'),
  });
  const { project, notes } = await drop({ 'a.zip': zip });
  const marks = await marksOf(project);
  expect([marks[0], marks[32]]).toEqual([1, 2]);
  expect(notes).toContain(`a.zip does not say how its text is encoded, and was read as ${language}`);
});

test.each([
  ['皮卡丘', 'c6a4bfa8c7f0'],
  ['噜噜', 'e0e0e0e0'],
  ['芙莉莲', 'dcbdc0f2c1ab'],
  ['银狼', 'd2f8c0c7'],
  ['汤圆', 'ccc0d4b2'],
  ['审阅.png', 'c9f3d4c42e706e67'],
])('the short name %s is read as GBK', async (name, bytes) =>
  expect((await decodeText(Buffer.from(bytes, 'hex'))).text).toBe(name),
);
