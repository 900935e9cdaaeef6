import { layoutOfShape } from '../atlas/grid';
import { toPortableId } from '../atlas/portableId';
import { isCellDrawn } from '../browser/sheetCanvas';
import type { Bytes } from '../helpers/bytes';
import { textIn } from '../helpers/json';
import { present } from '../helpers/lists';
import type { PlayedPet } from '../hosts/player';
import { readBytes, type InputFile } from '../import/file';
import { findPets } from '../import/findPets';
import { surveyFiles } from '../import/inputFile';
import { inputNameOf } from '../import/inputName';
import { parseManifest } from '../import/manifest/parseManifest';
import { readTracks } from '../import/manifest/readTracks';
import { relativeTo } from '../import/paths';
import { msg, Problem, t } from '../messages';
import { MOST_MEGAPIXELS } from '../pixels/imageHeader';
import type { Link } from '../share/link';
import { filesOfLink } from '../share/openLink';

export interface ViewedPet extends PlayedPet {
  readonly name: string;
  readonly description: string;

  readonly sheet: ImageBitmap;
  readonly fileName: string;
  readonly makeZip: () => Promise<Bytes>;
}

export async function loadPet(link: Link, site: string): Promise<ViewedPet> {
  const files = await filesOfLink(link, site);
  const entries = await surveyFiles(files);
  const pet = (await findPets(entries)).at(0);
  if (!pet?.sheet) throw new Problem(msg('viewer.noPet'));
  const { path, blob, header, zip } = pet.sheet;
  const layout = header && layoutOfShape(header);
  const isDecodable = !!layout && header.width * header.height <= MOST_MEGAPIXELS * 1e6;
  const sheet = isDecodable && (await createImageBitmap(blob).catch(() => null));
  if (!layout || !sheet) throw new Problem(msg('viewer.badSheet', { file: path }));

  const fields = pet.manifest ? (await parseManifest(pet.manifest)).fields : {};
  const name =
    textIn(fields.displayName) ??
    textIn(fields.name) ??
    textIn(fields.id) ??
    (inputNameOf(path) || t('pet.defaultName'));
  const makeZip = async (): Promise<Bytes> => {
    if (zip === null) return zipLoose(pet.folder, present([pet.manifest, pet.sheet]));
    const bytes = await readBytes(files[0]);
    return link.kind === 'contained' ? (await import('../share/reducedCopy')).restorePackage(bytes) : bytes;
  };
  return {
    name,
    description: textIn(fields.description) ?? '',
    layout,
    tracks: readTracks(fields.animations, []),
    otherFields: fields,
    isDrawn: (cell) => isCellDrawn(sheet, cell),
    sheet,
    fileName: `${toPortableId(textIn(fields.id) ?? '', name)}.zip`,
    makeZip,
  };
}

async function zipLoose(folder: string, files: readonly InputFile[]): Promise<Bytes> {
  const named = await Promise.all(
    files.map(async (file) => [relativeTo(folder, file.path), await readBytes(file)] as const),
  );
  return (await import('../export/zip')).zipFiles(Object.fromEntries(named));
}
