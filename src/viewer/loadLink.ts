import { once } from 'es-toolkit';
import { cellRect, isExtraCell, layoutOfSize } from '../atlas/grid';
import { stampOf } from '../atlas/stamps';
import { loadKernels } from '../browser/loadKernels';
import { zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { checksum } from '../helpers/checksum';
import { present } from '../helpers/lists';
import { SHEET_FILE } from '../hosts/packageFacts';
import { readBytes, type InputFile } from '../import/file';
import { findPets } from '../import/findPets';
import { surveyFiles } from '../import/inputFile';
import { inputNameOf } from '../import/inputName';
import { parseManifest } from '../import/manifest/parseManifest';
import { additionsIn, filesOfPet } from '../import/parcel';
import { relativeTo } from '../helpers/paths';
import { msg, Problem } from '../messages';
import { crop } from '../pixels/pixels';
import { fetchHostedPet } from '../share/hostedPet';
import type { Link } from '../share/link';
import { parcelOfLink } from '../share/openLink';
import { detailsIn, showingOfParcel, viewedPet, type Showing } from './viewedPet';

export async function loadLink(link: Link, site: string): Promise<Showing> {
  const errorCount = link.errorCount ?? 0;
  if (link.kind === 'hosted') return loadHosted(link.payload, errorCount);

  const parcel = await parcelOfLink(link, site);
  const showing = await showingOfParcel(parcel, errorCount);
  if (link.kind === 'short') return { ...showing, stampOf: stampsOfSheet(parcel.pet.sheet) };
  return {
    ...showing,
    zipName: `${showing.details.id}-reduced.zip`,
    makeZip: async () => {
      const [{ restorePet }] = await Promise.all([import('../share/reducedCopy'), loadKernels()]);
      return zipFiles(filesOfPet(await restorePet({ ...parcel.pet, additions: undefined })));
    },
  };
}

async function loadHosted(address: string, errorCount: number): Promise<Showing> {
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

/** A canvas does not give a sheet's exact pixels back, so the first note fetches a decoder. */
function stampsOfSheet(bytes: Bytes): Showing['stampOf'] {
  const decoded = once(
    async () => (await (await import('../import/readers/openClip')).openStill(bytes, SHEET_FILE)).picture,
  );
  return async (cell) => {
    const sheet = await decoded().catch(() => null);
    return sheet && layoutOfSize(sheet) && !isExtraCell(cell)
      ? stampOf(crop(sheet, cellRect(cell)))
      : undefined;
  };
}
