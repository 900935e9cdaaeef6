import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PREFACE = readFileSync('scripts/licences-preface.txt', 'utf8').trim();
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;

/** The service worker is bundled after the studio has been written. */
const BUNDLED_LATER = ['workbox-core', 'workbox-precaching', 'workbox-routing'];

const folders = new Set<string>();

/** Notes the packages in a bundle. Vite's own list would miss the workers', and the notices of what is compiled into a codec. */
export const notePackages: Plugin = {
  name: 'note-packages',
  buildEnd() {
    for (const id of this.getModuleIds()) {
      const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder) folders.add(folder);
    }
  },
};

interface PackageFile {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly repository?: string | { readonly url: string };
}

function noticesIn(folder: string, depth = 1): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return NOTICE_FILE.test(entry.name) ? [readFileSync(path, 'utf8').trim()] : [];
    return depth > 0 && entry.isDirectory() && entry.name !== 'node_modules'
      ? noticesIn(path, depth - 1)
      : [];
  });
}

function entryFor(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as PackageFile;
  const source = typeof repository === 'object' ? repository.url : repository;
  const heading = `${name} ${version}${license ? ` (${license})` : ''}${source ? `\nSource: ${source}` : ''}`;
  const notices = new Set(noticesIn(folder));
  if (notices.size === 0 && !PREFACE.includes(name))
    throw new Error(`${name} has no licence text. Give it in licences-preface.txt.`);
  return [heading, ...notices].join('\n\n');
}

/** Writes the licence and notices of every package that `notePackages` has seen. */
export const licences = (forStudio: boolean): Plugin => ({
  name: 'licences',
  generateBundle() {
    const later = forStudio ? BUNDLED_LATER.map((name) => join('node_modules', name)) : [];
    const entries = [...new Set([...folders, ...later].map(entryFor))].sort();
    // With the mark, a browser reads it as UTF-8 whatever the host says.
    const source = `\uFEFF${[PREFACE, ...entries].join(`\n\n${'='.repeat(80)}\n`)}\n`;
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});
