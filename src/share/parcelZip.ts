import { attempt } from 'es-toolkit';
import { inFolder, zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import type { Json } from '../helpers/json';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { archiveProblem, unpackerFor } from '../import/archives';
import { inMegabytes, LIMITS } from '../import/limits';
import { contentsOf } from '../import/packedFile';
import { additionsIn, filesOfPet, stampsIn, type PackedPet, type Parcel } from '../import/parcel';
import { msg, Problem } from '../messages';

// The zip behind a short or self-contained link: a package, and sometimes more. See docs/formats.md.

const ZIP_NAME = 'pet.zip';
const BEFORE_FOLDER = 'before';
const STAMPS_FILE = 'stamps.json';
const ADDITIONS_FILE = 'additions.json';

export function packParcel({ pet, before, stamps }: Parcel): Bytes {
  return zipFiles({
    ...filesOfPet(pet),
    ...(pet.additions && {
      [ADDITIONS_FILE]: new TextEncoder().encode(JSON.stringify(pet.additions.fields)),
      ...pet.additions.files,
    }),
    ...(before && inFolder(BEFORE_FOLDER, filesOfPet(before))),
    ...(stamps && { [STAMPS_FILE]: new TextEncoder().encode(JSON.stringify(stamps)) }),
  });
}

async function filesIn(zip: Bytes): Promise<Map<string, Bytes>> {
  const files = new Map<string, Bytes>();
  let size = 0;
  try {
    for await (const packed of unpackerFor(ZIP_NAME, zip)?.(zip, ZIP_NAME) ?? []) {
      if ((size += packed.size) > LIMITS.fileBytes)
        throw new Problem(msg('file.tooLarge', { file: ZIP_NAME, most: inMegabytes(LIMITS.fileBytes) }));
      files.set(packed.path, await contentsOf(packed));
    }
  } catch (error) {
    throw archiveProblem(error, zip, ZIP_NAME);
  }
  return files;
}

export async function unpackParcel(zip: Bytes): Promise<Parcel> {
  const files = await filesIn(zip);
  const petIn = (prefix: string): PackedPet | undefined => {
    const [manifest, sheet] = [files.get(prefix + MANIFEST_FILE), files.get(prefix + SHEET_FILE)];
    return manifest && sheet && { manifest, sheet };
  };
  const pet = petIn('');
  if (!pet) throw new Problem(msg('viewer.noPet'));
  const jsonIn = (name: string): Json =>
    attempt(() => JSON.parse(new TextDecoder().decode(files.get(name))) as Json)[1];
  return {
    pet: { ...pet, additions: additionsIn(jsonIn(ADDITIONS_FILE), (path) => files.get(path)) },
    before: petIn(`${BEFORE_FOLDER}/`),
    stamps: stampsIn(jsonIn(STAMPS_FILE)),
  };
}
