// Turns the inputs that are not plain pictures or animations into ones that are.
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import type { ReadTools } from './context';
import { readBytes, type InputFile } from './file';
import type { Entry } from './inputFile';
import { LIMITS } from './limits';
import { baseName, folderOf, stemOf } from '../helpers/paths';
import type { Unpacked } from './readers/clip';
import { SVG, VIDEO } from './readers/formats';
import { decodeText } from './text';

/** A video up to this long is taken whole, and trimmed in the loop fitter if need be. */
const LONGEST_UNTRIMMED_SECONDS = 10;

export interface Atlas {
  readonly json: Entry;
  /** The first stands for them all. */
  readonly pictures: readonly Entry[];
}

/** The sheets that come with Aseprite's or TexturePacker's JSON. */
export async function findAtlases(entries: readonly Entry[]): Promise<Atlas[]> {
  const atlases: Atlas[] = [];
  for (const json of entries.filter(
    ({ kind, blob }) => kind === 'json' && blob.size <= LIMITS.manifestBytes,
  )) {
    const images = atlasImagesIn((await decodeText(await readBytes(json))).text);
    if (!images) continue;
    const beside = entries.filter(({ format, path }) => format && folderOf(path) === folderOf(json.path));
    // The drawing that a sheet was exported from, or a preview of it, often lies beside it.
    const sheets = beside.some(({ header }) => header) ? beside.filter(({ header }) => header) : beside;
    const standIn =
      sheets.find(({ path }) => stemOf(path) === stemOf(json.path)) ??
      (sheets.length === 1 ? sheets[0] : undefined);
    const pictures = images.map(
      (image) => beside.find(({ path }) => baseName(path) === image) ?? (images.length === 1 && standIn),
    );
    if (!pictures.every(Boolean)) throw new Problem(msg('import.noSheet', { file: json.path }));
    atlases.push({ json, pictures: present(pictures) });
  }
  return atlases;
}

/** The names of the sheets that the JSON describes, which may be blank. Null if it describes none. */
export function atlasImagesIn(text: string): string[] | null {
  if (!/"frames"\s*:/.test(text) || !/"frame"\s*:\s*{[^}]*"w"/.test(text)) return null;
  const named = [...text.matchAll(/"image"\s*:\s*"([^"]*)"/g)].map(([, path]) =>
    baseName(path.replaceAll('\\', '/')),
  );
  return /"textures"\s*:/.test(text) && named.length > 0 ? named : [named.at(0) ?? ''];
}

/** Those that are read along with another. */
export const furtherSheetsOf = (atlases: readonly Atlas[]): Entry[] =>
  atlases.flatMap(({ pictures }) => pictures.slice(1));

export const needsBrowser = ({ format }: Entry): boolean => !!format && !format.load;

/** A file's own blob cannot always be sent to another thread. */
const inMemory = async (file: InputFile): Promise<InputFile> => ({
  path: file.path,
  blob: new Blob([await readBytes(file)]),
});

export async function unpack(
  entry: Entry,
  atlases: readonly Atlas[],
  { jobs, browser }: ReadTools,
): Promise<Unpacked> {
  const { blob, path, format } = entry;
  const atlas = atlases.find(({ pictures }) => pictures[0] === entry);
  if (atlas)
    return jobs.unpackAtlas(await inMemory(atlas.json), await Promise.all(atlas.pictures.map(inMemory)));
  if (browser && format === SVG) return { bytes: await jobs.encodePng(await browser.drawSvg(blob, path)) };
  if (!browser || format !== VIDEO) return { bytes: await readBytes(entry) };
  const toSeconds = await jobs.videoSeconds(blob, path);
  return jobs.unpackVideo(
    blob,
    path,
    toSeconds > LONGEST_UNTRIMMED_SECONDS
      ? await browser.chooseTrim(entry, toSeconds)
      : { fromSeconds: 0, toSeconds },
  );
}
