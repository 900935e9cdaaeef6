import { difference, memoize, range } from 'es-toolkit';
import { CELL, EXTRA_ROWS, isExtraCell, MOST_CELLS, MOST_EXTRA_FRAMES, rowOf, sheetSize } from '../atlas/grid';
import type { PetRows } from '../atlas/rows';
import { drawCell } from '../browser/sheetCanvas';
import type { Bytes } from '../helpers/bytes';
import { declaredActivities, declaredOutfits, rowOfActivity, trackOfStrip, type DeclaredActivity, type DeclaredOutfit } from '../hosts/wardrobe/declared';
import { OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import type { Additions } from '../import/parcel';
import { readImageHeader } from '../pixels/imageHeader';
import { element } from './element';

type Image = ImageBitmap | HTMLImageElement;

const NO_ADDITIONS: Additions = { fields: {}, files: {} };

/** An image element draws an SVG too, and runs nothing in it. Undefined if it is damaged. */
async function imageOf(bytes: Bytes, path: string): Promise<Image | undefined> {
  const image = element('img', { src: URL.createObjectURL(new Blob([bytes], { type: path.endsWith('.svg') ? 'image/svg+xml' : '' })) });
  return image.decode().then(() => image, () => undefined).finally(() => URL.revokeObjectURL(image.src));
}

/** Zero if it is no strip. */
function framesIn(bytes: Bytes | undefined): number {
  const size = bytes && readImageHeader(bytes);
  return size && size.height <= CELL.height ? Math.min(MOST_EXTRA_FRAMES, Math.round((size.width / size.height) * (CELL.height / CELL.width))) : 0;
}

/** A pet's pictures: its own, or those of the outfit that the visitor has chosen. Each is decoded when it is first worn. */
export class ViewedWardrobe {
  readonly outfits: readonly DeclaredOutfit[];
  readonly rows: Pick<PetRows, 'extras' | 'extraTracks' | 'cells'>;
  private readonly activities: (DeclaredActivity & { readonly row: number })[] = [];
  private readonly imageAt: (path: string) => Promise<Image | undefined>;
  private readonly listeners: (() => void)[] = [];
  private worn: { readonly sheet: Image; readonly strips: ReadonlyMap<number, Image | undefined> };
  private wanted = OWN_LOOK_ID;

  constructor(
    private readonly sheet: Image,
    { fields, files }: Additions = NO_ADDITIONS,
  ) {
    const fileAt = (path: string): Bytes | undefined => (Object.hasOwn(files, path) ? files[path] : undefined);
    const isSheet = (path: string, bytes?: Bytes): boolean => !!bytes && (path.endsWith('.svg') || (readImageHeader(bytes)?.width ?? Infinity) <= sheetSize(2).width);
    this.outfits = declaredOutfits(fields).filter(({ path }) => isSheet(path, fileAt(path)));
    for (const activity of declaredActivities(fields)) {
      const row = rowOfActivity(activity, difference(EXTRA_ROWS, this.activities.map((each) => each.row)));
      const strips = activity.strips.filter(({ path }) => framesIn(fileAt(path)) > 0);
      if (row !== undefined && strips.length > 0) this.activities.push({ ...activity, strips, row });
    }
    const tracks = this.activities.map(({ row, strips: [first] }) => [row, trackOfStrip(first, row, framesIn(fileAt(first.path)))] as const);
    const filled = new Set(tracks.flatMap(([, { frames }]) => frames));
    this.rows = { extras: this.activities, extraTracks: Object.fromEntries(tracks), cells: range(MOST_CELLS).map((cell) => filled.has(cell)) };
    this.imageAt = memoize((path: string) => imageOf(files[path], path));
    this.worn = { sheet, strips: new Map() };
  }

  /** An action that the outfit lacks is shown as it was first drawn. */
  async wear(id: string): Promise<void> {
    this.wanted = id;
    const outfit = this.outfits.find((each) => each.id === id);
    const strips = this.activities.map(async ({ row, strips: all }) => [row, await this.imageAt((all.find(({ outfitId }) => outfitId === id) ?? all[0]).path)] as const);
    const worn = { sheet: (outfit && (await this.imageAt(outfit.path))) ?? this.sheet, strips: new Map(await Promise.all(strips)) };
    if (this.wanted !== id) return;
    this.worn = worn;
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  draw(canvas: HTMLCanvasElement, cell: number): void {
    const picture = isExtraCell(cell) ? this.worn.strips.get(rowOf(cell)) : this.worn.sheet;
    if (picture) drawCell(canvas, picture, cell);
    else canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
  }
}
