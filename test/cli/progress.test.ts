import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { petsmith, removeScratchFolders, run, scratchFolder } from '../support/cli';
import { stripSet } from '../support/strips';

afterAll(removeScratchFolders);

const AS_TERMINAL = 'data:text/javascript,process.stderr.isTTY = true';

test('a build shows its stages on a terminal, clears them, and shows none elsewhere', async () => {
  const args = [
    'build',
    scratchFolder(await stripSet()),
    '--json',
    '--out',
    join(scratchFolder(), 'pet.zip'),
  ];
  const [watched, piped] = await Promise.all([
    run(process.execPath, ['--import', AS_TERMINAL, 'dist/cli/main.js', ...args]),
    petsmith(...args.slice(0, -1), join(scratchFolder(), 'pet.zip')),
  ]);
  const lines = stripVTControlCharacters(watched.err).split('\r').slice(1);
  expect(lines).toEqual(
    expect.arrayContaining(['Reading…', expect.stringMatching(/^Read 2 of \d+/), 'Packing your pet…']),
  );
  expect(lines.at(-1)).toBe('');
  expect(JSON.parse(watched.out)).toMatchObject({ ok: true });
  expect(piped.err).toBe('');
}, 60_000);
