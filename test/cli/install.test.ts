import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { isSpareCell } from '../../src/atlas/actions';
import { boardOf, cellAt } from '../../src/atlas/board';
import { BLANK_PROJECT } from '../../src/atlas/project';
import { encodePng } from '../../src/pixels/codecs';
import { markedSheet, paint } from '../support/art';
import { petsmith, removeScratchFolders, scratchFolder } from '../support/cli';
import { MANIFEST, sheetFile } from '../support/core';
import { noisy } from '../support/strips';

afterAll(removeScratchFolders);

test('install honours CODEX_HOME, and replaces a pet only when told to', async () => {
  const root = scratchFolder({ 'pip/pet.json': MANIFEST, 'pip/spritesheet.webp': await sheetFile(1) });
  vi.stubEnv('CODEX_HOME', join(root, 'home'));
  const install = (...args: string[]) => petsmith('install', join(root, 'pip'), ...args);
  const installedName = () =>
    JSON.parse(readFileSync(join(root, 'home/pets/pip/pet.json'), 'utf8')).displayName;

  expect((await install()).code).toBe(0);
  expect(await install('--name', 'Two')).toMatchObject({ code: 2, err: expect.stringContaining('--force') });
  expect(installedName()).toBe('Pip');
  expect((await install('--name', 'Two', '--force')).code).toBe(0);
  expect(installedName()).toBe('Two');
});

test('a sheet over a size limit goes lossy only with consent', async () => {
  const grain = noisy([128, 128, 128], 127);
  const sheet = paint(markedSheet(2), (x, y) =>
    !isSpareCell(2, cellAt(boardOf({ ...BLANK_PROJECT, layout: 2 }), { x, y }) ?? 0) &&
    Math.hypot((x % 192) - 96, (y % 208) - 110) < 90
      ? grain(x, y)
      : null,
  );
  const root = scratchFolder({
    'pip/pet.json': { ...MANIFEST, author: 'Ada', license: 'MIT', kind: 'object' },
    'pip/spritesheet.png': await encodePng(sheet),
  });
  const build = (...args: string[]) =>
    petsmith('build', join(root, 'pip'), '--out', join(root, 'out'), '--for', 'awesome-codex-pet', ...args);

  expect(await build()).toMatchObject({ code: 1, out: expect.stringContaining('--lossy') });
  expect((await build('--lossy')).code).toBe(0);
  expect(statSync(join(root, 'out/spritesheet.webp')).size).toBeLessThanOrEqual(5e6);
  expect(JSON.parse(readFileSync(join(root, 'out/submission.json'), 'utf8'))).toMatchObject({
    slug: 'pip--ada',
    license: 'MIT',
    canonical_key: 'original/ada/pip',
    primary_category: 'Objects & Props',
  });
});
