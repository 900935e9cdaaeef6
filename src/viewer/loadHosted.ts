// A link to a pet that is hosted elsewhere, whose files may be as untidy as any.
import { zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { checksum } from '../helpers/checksum';
import { present } from '../helpers/lists';
import { relativeTo } from '../helpers/paths';
import { readBytes, type InputFile } from '../import/file';
import { findPets } from '../import/findPets';
import { surveyFiles } from '../import/inputFile';
import { inputNameOf } from '../import/inputName';
import { parseManifest } from '../import/manifest/parseManifest';
import { additionsIn } from '../import/parcel';
import { msg, Problem } from '../messages';
import { fetchHostedPet } from '../share/hostedPet';
import { stampsOfSheet } from './stampsOfSheet';
import { detailsIn, viewedPet, type Showing } from './viewedPet';

export async function loadHosted(address: string, errorCount: number): Promise<Showing> {
  const files = await fetchHostedPet(address);
  const {
    folder = '',
    manifest,
    sheet,
    attached = [],
  } = (await findPets(await surveyFiles(files))).at(0) ?? {};
  if (!sheet) throw new Problem(msg('viewer.noPet'));

  const [fields, bytes] = [manifest ? (await parseManifest(manifest)).fields : {}, await readBytes(sheet)];
  const details = detailsIn(fields, inputNameOf(sheet.path));
  const beside = new Map(
    await Promise.all(
      attached.map(async (file) => [relativeTo(folder, file.path), await readBytes(file)] as const),
    ),
  );
  return {
    pet: await viewedPet(
      fields,
      bytes,
      sheet.path,
      additionsIn(fields, (path) => beside.get(path)),
    ),
    isZipWhole: true,
    details,
    errorCount,
    key: checksum(bytes),
    zipName: `${details.id}.zip`,
    makeZip: () => (sheet.zip === null ? zipLoose(folder, present([manifest, sheet])) : readBytes(files[0])),
    stampOf: stampsOfSheet(bytes),
  };
}

async function zipLoose(folder: string, files: readonly InputFile[]): Promise<Bytes> {
  const named = files.map(async (file) => [relativeTo(folder, file.path), await readBytes(file)] as const);
  return zipFiles(Object.fromEntries(await Promise.all(named)));
}
