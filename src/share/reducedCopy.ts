// The small, lossy copy of a pet that a self-contained link carries.
import { layoutOfShape, sheetSize } from '../atlas/grid';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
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

/** A job: the best parcel that fits in `mostBytes`. */
export async function reduceParcel({ pet, before, stamps }: Parcel, mostBytes: number): Promise<Bytes> {
  const pets = present([pet, before]);
  const sheets = await Promise.all(pets.map(({ sheet }) => decodeImage(sheet, SHEET_FILE)));
  let small = sheets;
  for (const { scale, ...quality } of pet.manifest.length < mostBytes ? REDUCTIONS : []) {
    if (small[0].width !== sheets[0].width * scale) small = sheets.map((sheet) => scaled(sheet, scale));
    const [reduced, reducedBefore] = await Promise.all(
      pets.map(async ({ manifest }, at) => ({ manifest, sheet: await encodeLossyWebp(small[at], quality) })),
    );
    const zip = packParcel({ pet: reduced, before: reducedBefore, stamps });
    if (zip.length <= mostBytes) return zip;
  }
  throw new Problem(msg('share.cannotReduce'));
}

/** A job: scales a reduced copy up to a pet that hosts accept. The lost detail does not come back. */
export async function restorePet({ manifest, sheet: file }: PackedPet): Promise<PackedPet> {
  const small = await decodeImage(file, SHEET_FILE);
  const layout = layoutOfShape(small);
  if (!layout) throw new Problem(msg('link.tampered'));

  const sheet = scaled(small, sheetSize(layout).width / small.width);
  clearSpareCells(sheet, layout);
  clearHiddenColour(sheet);
  return { manifest, sheet: await encodeLosslessWebp(sheet) };
}
