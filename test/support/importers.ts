// The hosts' own importers, from their published packages. Each is given a zip.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run, scratchFolder } from './cli';

async function npm(...args: string[]): Promise<string> {
  const { code, out, err } = await run('npm', [...args, '--ignore-scripts', '--silent']);
  if (code !== 0) throw new Error(`npm ${args.join(' ')} failed: ${err}`);
  return out.trim();
}

/** A package's own files, with none of its dependencies. */
async function unpack(name: string, folder: string): Promise<void> {
  await run('tar', [
    '-xzf',
    join(folder, await npm('pack', name, '--pack-destination', folder)),
    '-C',
    folder,
  ]);
}

export async function fetchQwenImporter() {
  const folder = scratchFolder();
  await unpack('qwen-audio-agent@1.11.0', folder);
  const { importSkin } = await import(pathToFileURL(join(folder, 'package/desktop/src/skin-store.mjs')).href);
  return (source: string): Promise<boolean> =>
    importSkin({ source, skinsRoot: scratchFolder() }).then(
      () => true,
      () => false,
    );
}

/** It installs only from OpenPets' catalogue, so its `fetch` is replaced by a catalogue of one. Nothing is sent. */
const INSTALL_FROM_FILE = `
  import { readFileSync } from 'node:fs';
  import { installPet } from './package/dist/index.js';
  const pet = { id: 'pet', displayName: 'Pet', description: 'A pet.', preview: 'https://openpets.dev/pets/pet.webp', zip: 'https://zip.openpets.dev/pets/pet.zip' };
  globalThis.fetch = async (url) => {
    const body = url === pet.zip ? readFileSync(process.env.PET_ZIP) : JSON.stringify({ version: 2, pets: [pet] });
    return Object.defineProperty(new Response(body), 'url', { value: url });
  };
  await installPet({ petId: pet.id, preferRunningApp: false });`;

/** It talks to a running app, which there is not. */
const NO_CLIENT = 'export class OpenPetsClientError {}; export function createOpenPetsClient() {}';

/** This release is from before the wardrobe. */
export async function fetchOpenPetsInstaller() {
  const folder = scratchFolder({
    'package.json': {},
    'install.mjs': INSTALL_FROM_FILE,
    'package/node_modules/@open-pets/client/package.json': { type: 'module', main: 'index.js' },
    'package/node_modules/@open-pets/client/index.js': NO_CLIENT,
  });
  await unpack('install-pet@4.0.0', folder);
  await npm('install', 'yauzl@3.3.0', '--prefix', folder);
  /** True, or else why not. */
  return async (zip: string): Promise<true | string> => {
    const env = { PET_ZIP: zip, OPENPETS_USER_DATA: scratchFolder() };
    const { code, err } = await run(process.execPath, ['install.mjs'], folder, env);
    return code === 0 || err;
  };
}
