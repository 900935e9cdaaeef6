// Turns the inputs that are not plain pictures or animations into ones that are.
import { msg, Problem } from '../messages';
import type { ReadTools } from './context';
import { readBytes } from './file';
import type { Entry } from './inputFile';
import { LIMITS } from './limits';
import { baseName, folderOf, stemOf } from './paths';
import type { Unpacked } from './readers/clip';
import { SVG, VIDEO } from './readers/formats';
import { decodeText } from './text';

/** A video up to this long is taken whole, and trimmed in the loop fitter if need be. */
const LONGEST_UNTRIMMED_SECONDS = 10;

export interface Atlas {
  readonly json: Entry;
  readonly picture: Entry;
}

/** The sheets that come with Aseprite's or TexturePacker's JSON. */
export async function findAtlases(entries: readonly Entry[]): Promise<Atlas[]> {
  const atlases: Atlas[] = [];
  for (const json of entries.filter(
    ({ kind, blob }) => kind === 'json' && blob.size <= LIMITS.manifestBytes,
  )) {
    const image = atlasImageIn(decodeText(await readBytes(json)).text);
    if (image === null) continue;
    const beside = entries.filter(({ header, path }) => header && folderOf(path) === folderOf(json.path));
    const picture =
      beside.find(({ path }) => baseName(path) === image) ??
      beside.find(({ path }) => stemOf(path) === stemOf(json.path)) ??
      (beside.length === 1 ? beside[0] : undefined);
    if (!picture) throw new Problem(msg('import.noSheet', { file: json.path }));
    atlases.push({ json, picture });
  }
  return atlases;
}

/** The name of the sheet that the JSON describes, which may be blank. Null if it describes none. */
export function atlasImageIn(text: string): string | null {
  if (!/"frames"\s*:/.test(text) || !/"frame"\s*:\s*{[^}]*"w"/.test(text)) return null;
  return baseName(/"image"\s*:\s*"([^"]*)"/.exec(text)?.[1].replaceAll('\\', '/') ?? '');
}

export const needsBrowser = ({ format }: Entry): boolean => !!format && !format.load;

export async function unpack(
  entry: Entry,
  atlases: readonly Atlas[],
  { jobs, browser }: ReadTools,
): Promise<Unpacked> {
  const { blob, path, format } = entry;
  const json = atlases.find(({ picture }) => picture === entry)?.json;
  if (json) return jobs.unpackAtlas(await readBytes(json), json.path, await readBytes(entry), path);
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
