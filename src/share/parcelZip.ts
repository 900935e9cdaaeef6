import { attempt } from 'es-toolkit';
import { inFolder, zipFiles } from '../export/zip';
import { bytesOf, type Bytes } from '../helpers/bytes';
import type { Json } from '../helpers/json';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { filesOfPet, stampsIn, type PackedPet, type Parcel } from '../import/parcel';
import { unzip } from '../import/unzip';
import { msg, Problem } from '../messages';

// The zip behind a short or self-contained link: a package, and sometimes more. See docs/formats.md.

const BEFORE_FOLDER = 'before';
const STAMPS_FILE = 'stamps.json';

export function packParcel({ pet, before, stamps }: Parcel): Bytes {
  return zipFiles({
    ...filesOfPet(pet),
    ...(before && inFolder(BEFORE_FOLDER, filesOfPet(before))),
    ...(stamps && { [STAMPS_FILE]: new TextEncoder().encode(JSON.stringify(stamps)) }),
  });
}

export async function unpackParcel(zip: Bytes): Promise<Parcel> {
  const entries = await unzip(zip, 'pet.zip');
  const at = (path: string): Blob | undefined => entries.find((entry) => entry.path === path)?.blob;
  const petIn = async (prefix: string): Promise<PackedPet | undefined> => {
    const [manifest, sheet] = [at(prefix + MANIFEST_FILE), at(prefix + SHEET_FILE)];
    return manifest && sheet && { manifest: await bytesOf(manifest), sheet: await bytesOf(sheet) };
  };
  const [pet, before, stamps] = await Promise.all([
    petIn(''),
    petIn(`${BEFORE_FOLDER}/`),
    at(STAMPS_FILE)?.text(),
  ]);
  if (!pet) throw new Problem(msg('viewer.noPet'));
  return { pet, before, stamps: stampsIn(attempt(() => JSON.parse(stamps ?? '') as Json)[1]) };
}
