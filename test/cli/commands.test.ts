import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../src/pixels/codecs';
import { samePixels } from '../../src/pixels/pixels';
import { markedSheet, playedCells } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';
import { openPackage, zipOf } from '../support/files';
import { SAMPLE_FILES } from '../support/ruleExamples';

afterAll(removeScratchFolders);

const root = scratchFolder({
  'pip/pet.json': { ...MANIFEST, spriteVersionNumber: 2 },
  'pip/spritesheet.webp': await sheetFile(2),
  'marked/pet.json': `\ufeff${JSON.stringify({ ...MANIFEST, animations: { idle: { frames: [0], loop: true } } })}`,
  'marked/spritesheet.webp': await sheetFile(1),
  'gap.png': await encodePng(
    markedSheet(
      1,
      playedCells(1).filter((cell) => cell !== 25),
    ),
  ),
  'broken/pet.json': '{',
  'broken/spritesheet.webp': await sheetFile(1),
  'cut.webp': (await sheetFile(1)).slice(0, 700),
});
const at = (path: string) => join(root, path);

test('build writes a zip of just the two files, with the details given', async () => {
  const { code } = await petsmith(
    'build',
    at('pip'),
    '--out',
    at('a.zip'),
    '--id',
    'dot',
    '--name',
    '$(Dot) <b>',
  );
  const { names, manifest, sheet } = await openPackage(readFileSync(at('a.zip')));
  expect(code).toBe(0);
  expect(names).toEqual(['pet.json', 'spritesheet.webp']);
  expect(manifest).toEqual({ ...MANIFEST, id: 'dot', displayName: '$(Dot) <b>', spriteVersionNumber: 2 });
  expect(samePixels(sheet, markedSheet(2))).toBe(true);
});

test('build --for converts, and lists what is lost', async () => {
  const { out } = await petsmith('build', at('pip'), '--out', at('cli.zip'), '--for', 'codex-cli');
  expect(out).toMatch(/lost .*looks/);
  expect(samePixels((await openPackage(readFileSync(at('cli.zip')))).sheet, markedSheet(1))).toBe(true);
});

test('a pet with errors is written only when fixed or forced', async () => {
  expect((await petsmith('build', at('gap.png'), '--out', at('no'))).code).toBe(1);
  expect(existsSync(at('no'))).toBe(false);
  expect((await petsmith('build', at('gap.png'), '--out', at('forced'), '--force')).code).toBe(1);
  expect(readdirSync(at('forced'))).toEqual(['pet.json', 'spritesheet.webp']);
  expect((await petsmith('build', at('gap.png'), '--out', at('fixed'), '--fix')).code).toBe(0);
});

test('check judges the input, and build the output', async () => {
  const { code, out } = await petsmith('check', at('marked'), '--json');
  expect(code).toBe(1);
  expect(JSON.parse(out).pets[0].findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['manifest-syntax', 'loop-or-fallback']),
  );
  expect((await petsmith('build', at('marked'), '--out', at('mended.zip'))).code).toBe(0);
});

test('check --json gives a verdict for every target', async () => {
  const { code, out } = await petsmith('check', at('pip'), '--json');
  const [{ input, targets }] = JSON.parse(out).pets;
  expect([code, input, Object.keys(targets).length]).toEqual([0, at('pip'), 13]);
  expect(targets.openpets).toEqual({ accepted: true, convertible: true, reasons: [] });
  expect(targets['codex-cli']).toEqual({ accepted: false, convertible: true, reasons: [expect.any(String)] });
});

test.each([
  [['check', at('cut.webp')], /cut\.webp is truncated/],
  [['check', at('absent')], /absent: there is no such file/],
  [['build', at('pip')], /--out/],
  [['check', at('pip'), '--for', 'nowhere'], /must be one of/],
  [['build', at('broken'), '--out', at('broken.zip')], /pet\.json is not valid JSON/],
  [['preview', at('pip'), '--out', at('a.bmp')], /must end in/],
  [['studio', '--s3-bucket', 'pets'], /A bucket needs/],
  [['biuld'], /no command “biuld”/],
])('bad input exits 2 with one line (%#)', async (args, message) => {
  const { code, err } = await petsmith(...args);
  expect(code).toBe(2);
  expect(err.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

test('check goes through a gallery, past a pet that it cannot read', async () => {
  const gallery = scratchFolder({
    'a/pet.json': '{',
    'a/spritesheet.webp': await sheetFile(1),
    'b.zip': 'PK\x03\x04 cut off',
    'cinder.zip': await zipOf(SAMPLE_FILES),
  });
  const { code, out } = await petsmith('check', gallery);
  expect([code, out]).toEqual([
    2,
    expect.stringContaining('3 pets: 2 with errors, 0 with warnings only, 1 clean'),
  ]);
  expect(out).toContain('b.zip is a damaged');
});
