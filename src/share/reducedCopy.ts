// The small, lossy copy of a pet that a self-contained link carries.
import { layoutOfShape, sheetSize } from '../atlas/grid';
import { zipFiles } from '../export/zip';
import { bytesOf, type Bytes } from '../helpers/bytes';
import type { JsonObject } from '../helpers/json';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { unzip } from '../import/unzip';
import { msg, Problem } from '../messages';
import { decodeImage, encodeLosslessWebp, encodeLossyWebp } from '../pixels/codecs';
import { clearHiddenColour, type Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { clearSpareCells } from './clearSpareCells';

/** Tried in turn until one fits. Each scale keeps cells on whole pixels. */
const REDUCTIONS = [
  { scale: 1 / 2, quality: 70, alphaQuality: 60 },
  { scale: 1 / 2, quality: 45, alphaQuality: 30 },
  { scale: 1 / 2, quality: 25, alphaQuality: 15 },
  { scale: 3 / 8, quality: 40, alphaQuality: 25 },
  { scale: 1 / 4, quality: 40, alphaQuality: 25 },
  { scale: 1 / 8, quality: 30, alphaQuality: 15 },
];

/** A job: the best zip of the pet that fits in `mostBytes`. */
export async function reducePackage(sheet: Pixels, manifest: JsonObject, mostBytes: number): Promise<Bytes> {
  const json = new TextEncoder().encode(JSON.stringify(manifest));
  let small = sheet;
  for (const { scale, ...quality } of json.length < mostBytes ? REDUCTIONS : []) {
    if (small.width !== sheet.width * scale) small = scaled(sheet, scale);
    const zip = await zipFiles({
      [MANIFEST_FILE]: json,
      [SHEET_FILE]: await encodeLossyWebp(small, quality),
    });
    if (zip.length <= mostBytes) return zip;
  }
  throw new Problem(msg('share.cannotReduce'));
}

/** A job: scales a reduced copy up to a package that hosts accept. The lost detail does not come back. */
export async function restorePackage(zip: Bytes): Promise<Bytes> {
  const entries = await unzip(zip, 'pet.zip');
  const [manifest, file] = [MANIFEST_FILE, SHEET_FILE].map((name) =>
    entries.find(({ path }) => path === name),
  );
  const small = file && (await decodeImage(await bytesOf(file.blob), SHEET_FILE));
  const layout = small && layoutOfShape(small);
  if (!manifest || !small || !layout) throw new Problem(msg('link.tampered'));
  const sheet = scaled(small, sheetSize(layout).width / small.width);
  clearSpareCells(sheet, layout);
  clearHiddenColour(sheet);
  return zipFiles({
    [MANIFEST_FILE]: await bytesOf(manifest.blob),
    [SHEET_FILE]: await encodeLosslessWebp(sheet),
  });
}
