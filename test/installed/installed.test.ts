import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sumBy } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { removeScratchFolders, run, scratchFolder, serveStudio } from '../support/cli';
import { MANIFEST } from '../support/core';
import { openPackage } from '../support/files';
import { SAMPLE_FILES } from '../support/ruleExamples';

afterAll(removeScratchFolders);

async function succeed(program: string, args: string[], cwd?: string): Promise<string> {
  const { code, out, err } = await run(program, args, cwd);
  expect(code, out + err).toBe(0);
  return out;
}

/** The sources alone, as a clone would have them. Installing from it builds them. */
function copyOfSources(): string {
  const folder = scratchFolder();
  cpSync('.', folder, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git', '.cache', 'test-results'].includes(path),
  });
  return folder;
}

const SOURCES: Record<string, () => Promise<string>> = {
  'a tarball': async () => {
    const folder = scratchFolder();
    // `npm pack` would build again, under the other suites' feet.
    const copy = copyOfSources();
    cpSync('dist', join(copy, 'dist'), { recursive: true });
    await succeed('npm', ['pkg', 'delete', 'scripts.prepare'], copy);
    await succeed('npm', ['pack', '--pack-destination', folder], copy);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL': async () => {
    const folder = copyOfSources();
    for (const args of [
      ['init'],
      ['add', '.'],
      ['-c', 'user.name=Petsmith', '-c', 'user.email=petsmith@example.com', 'commit', '-m', 'Sources'],
    ])
      await succeed('git', args, folder);
    return `git+file://${folder}`;
  },
};

const PROGRAM = `import { build, check, read, type BuiltPet } from 'petsmith';
const built: BuiltPet = await build('cinder', { for: 'codex-cli' });
console.log((await read('cinder')).sheet.height, (await check('cinder'))[0].targets.qwen.accepted, built.ok, Object.keys(built.files).join());`;

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves the studio, builds a pet and is a typed library',
  { timeout: 400_000 },
  async (source) => {
    const home = scratchFolder({
      'package.json': { type: 'module' },
      'use.ts': PROGRAM,
      'cinder/pet.json': SAMPLE_FILES['pet.json'],
      'cinder/spritesheet.webp': SAMPLE_FILES['spritesheet.webp'],
    });
    await succeed(
      'npm',
      ['install', '--no-audit', '--no-fund', '--prefer-offline', await SOURCES[source]()],
      home,
    );
    const installed = readdirSync(join(home, 'node_modules'), { recursive: true, encoding: 'utf8' });
    expect(sumBy(installed, (path) => statSync(join(home, 'node_modules', path)).size)).toBeLessThan(50e6);
    for (const part of ['cli', 'studio'])
      expect(readFileSync(join(home, 'node_modules/petsmith/dist', part, 'licences.txt'), 'utf8')).toMatch(
        /@jsquash\/webp[^]*Google Inc[^]*\nzod /,
      );
    const bin = join(home, 'node_modules/.bin/petsmith');

    await succeed(bin, ['build', 'cinder', '--out', 'cinder.zip'], home);
    expect((await openPackage(readFileSync(join(home, 'cinder.zip')))).manifest.id).toBe('cinder');

    const server = await serveStudio([], {}, bin);
    const script = /assets\/[^"]+\.js/.exec(await (await fetch(server.address)).text())?.[0];
    const { status } = await fetch(server.address + script);
    await server.stop();
    expect(status).toBe(200);

    await succeed(
      resolve('node_modules/.bin/tsc'),
      ['--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'],
      home,
    );
    expect(await succeed(process.execPath, ['use.js'], home)).toBe(
      '2288 true true pet.json,spritesheet.webp\n',
    );

    const schema = z.fromJSONSchema(
      JSON.parse(readFileSync(join(home, 'node_modules/petsmith/dist/pet.schema.json'), 'utf8')),
    );
    expect(
      [MANIFEST, { ...MANIFEST, spriteVersionNumber: 1 }].map(
        (manifest) => schema.safeParse(manifest).success,
      ),
    ).toEqual([true, false]);
  },
);
