// The small, lossy copy of a pet that a self-contained link carries.
import { memoize } from 'es-toolkit';
import pLimit from 'p-limit';
import { CELL, layoutOfShape, MOST_EXTRA_FRAMES, sheetSize } from '../atlas/grid';
import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import type { PackedPet, Parcel } from '../import/parcel';
import { msg, Problem } from '../messages';
import { decodeImage, encodeLosslessWebp, encodeLossyWebp } from '../pixels/codecs';
import { clearHiddenColour } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { clearSpareCells } from './clearSpareCells';
import { packParcel } from './parcelZip';

/** Tried in turn until one fits. Each scale keeps cells on whole pixels. */
const REDUCTIONS = [
  { scale: 1 / 2, quality: 70, alphaQuality: 60 },
  { scale: 1 / 2, quality: 45, alphaQuality: 30 },
  { scale: 1 / 2, quality: 25, alphaQuality: 15 },
  { scale: 3 / 8, quality: 40, alphaQuality: 25 },
  { scale: 1 / 4, quality: 40, alphaQuality: 25 },
  { scale: 1 / 8, quality: 30, alphaQuality: 15 },
];

/** Changes every picture of a pet. An outfit that is an SVG is small as it is. */
async function mapPictures(
  { manifest, sheet, additions }: PackedPet,
  change: (file: Bytes, path: string) => Promise<Bytes>,
): Promise<PackedPet> {
  const files = await pLimit(1).map(
    Object.entries(additions?.files ?? {}),
    async ([path, bytes]) => [path, path.endsWith('.svg') ? bytes : await change(bytes, path)] as const,
  );
  return {
    manifest,
    sheet: await change(sheet, SHEET_FILE),
    additions: additions && { ...additions, files: Object.fromEntries(files) },
  };
}

/** A job: the best parcel that fits in `mostBytes`. */
export async function reduceParcel({ pet, before, stamps }: Parcel, mostBytes: number): Promise<Bytes> {
  const halved = memoize(async (file: Bytes) => scaled(await decodeImage(file, SHEET_FILE), 1 / 2));
  for (const { scale, ...quality } of pet.manifest.length < mostBytes ? REDUCTIONS : []) {
    let spentBytes = 0;
    const reduce = async (file: Bytes): Promise<Bytes> => {
      // Once it is too large, the rest need not be tried.
      if (spentBytes > mostBytes) return new Uint8Array();
      const small = await encodeLossyWebp(
        scale === 1 / 2 ? await halved(file) : scaled(await halved(file), 2 * scale),
        quality,
      );
      spentBytes += small.length;
      return small;
    };
    const zip = packParcel({
      pet: await mapPictures(pet, reduce),
      before: before && (await mapPictures(before, reduce)),
      stamps,
    });
    if (zip.length <= mostBytes) return zip;
  }
  throw new Problem(msg(pet.additions ? 'share.cannotReduceWardrobe' : 'share.cannotReduce'));
}

/** A job: scales a reduced copy up to a pet that hosts accept. The lost detail does not come back. */
export const restorePet = (pet: PackedPet): Promise<PackedPet> =>
  mapPictures(pet, async (file, path) => {
    const small = await decodeImage(file, path);
    const [isStrip, layout] = [path.startsWith('activities/'), layoutOfShape(small)];
    if (isStrip ? small.width > MOST_EXTRA_FRAMES * small.height : !layout)
      throw new Problem(msg('link.tampered'));
    const whole = scaled(
      small,
      layout && !isStrip ? sheetSize(layout).width / small.width : CELL.height / small.height,
    );
    if (layout && !isStrip) clearSpareCells(whole, layout);
    clearHiddenColour(whole);
    return encodeLosslessWebp(whole);
  });
