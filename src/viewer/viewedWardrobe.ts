import { difference, memoize, range } from 'es-toolkit';
import {
  CELL,
  columnOf,
  EXTRA_ROWS,
  firstCellOf,
  isExtraCell,
  MOST_CELLS,
  MOST_EXTRA_FRAMES,
  rowOf,
  sheetSize,
} from '../atlas/grid';
import type { PetRows } from '../atlas/rows';
import { drawCell } from '../browser/sheetCanvas';
import type { Bytes } from '../helpers/bytes';
import {
  declaredActivities,
  declaredOutfits,
  rowOfActivity,
  trackOfStrip,
  type DeclaredActivity,
  type DeclaredOutfit,
} from '../hosts/wardrobe/declared';
import { OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import type { Additions } from '../import/parcel';
import { readImageHeader } from '../pixels/imageHeader';
import type { Size } from '../pixels/pixels';
import { element } from './element';

type Image = ImageBitmap | HTMLImageElement;

const NO_ADDITIONS: Additions = { fields: {}, files: {} };

/** An image element draws an SVG too, and runs nothing in it. Undefined if it is damaged. */
async function imageOf(bytes: Bytes, path: string): Promise<Image | undefined> {
  const image = element('img', {
    src: URL.createObjectURL(new Blob([bytes], { type: path.endsWith('.svg') ? 'image/svg+xml' : '' })),
  });
  return image
    .decode()
    .then(
      () => image,
      () => undefined,
    )
    .finally(() => URL.revokeObjectURL(image.src));
}

const framesOf = ({ width, height }: Size): number =>
  Math.min(MOST_EXTRA_FRAMES, Math.round((width / height) * (CELL.height / CELL.width)));

/** Zero if it is no strip. */
function framesIn(bytes: Bytes | undefined): number {
  const size = bytes && readImageHeader(bytes);
  return size && size.height <= CELL.height ? framesOf(size) : 0;
}

/** A pet's pictures: its own, or those of the outfit that the visitor has chosen. Each is decoded when it is first worn. */
export class ViewedWardrobe {
  readonly outfits: readonly DeclaredOutfit[];
  readonly rows: Pick<PetRows, 'extras' | 'extraTracks' | 'cells'>;
  private readonly activities: (DeclaredActivity & { readonly row: number })[] = [];
  private readonly imageAt: (path: string) => Promise<Image | undefined>;
  /** By the row of each. */
  private readonly lengths: ReadonlyMap<number, number>;
  private readonly listeners: (() => void)[] = [];
  private worn: { readonly sheet: Image; readonly strips: ReadonlyMap<number, Image | undefined> };
  private wanted = OWN_LOOK_ID;

  constructor(
    private readonly sheet: Image,
    { fields, files }: Additions = NO_ADDITIONS,
  ) {
    const fileAt = (path: string): Bytes | undefined =>
      Object.hasOwn(files, path) ? files[path] : undefined;
    const isSheet = (path: string, bytes?: Bytes): boolean =>
      !!bytes && (path.endsWith('.svg') || (readImageHeader(bytes)?.width ?? Infinity) <= sheetSize(2).width);
    this.outfits = declaredOutfits(fields).filter(({ path }) => isSheet(path, fileAt(path)));
    for (const activity of declaredActivities(fields)) {
      const row = rowOfActivity(
        activity,
        difference(
          EXTRA_ROWS,
          this.activities.map((each) => each.row),
        ),
      );
      const strips = activity.strips.filter(({ path }) => framesIn(fileAt(path)) > 0);
      if (row !== undefined && strips.length > 0) this.activities.push({ ...activity, strips, row });
    }
    this.lengths = new Map(this.activities.map(({ row, strips }) => [row, framesIn(fileAt(strips[0].path))]));
    const tracks = this.activities.map(
      ({ row, strips: [first] }) => [row, trackOfStrip(first, row, this.lengths.get(row) ?? 0)] as const,
    );
    const filled = new Set(tracks.flatMap(([, { frames }]) => frames));
    this.rows = {
      extras: this.activities,
      extraTracks: Object.fromEntries(tracks),
      cells: range(MOST_CELLS).map((cell) => filled.has(cell)),
    };
    this.imageAt = memoize((path: string) => imageOf(files[path], path));
    this.worn = { sheet, strips: new Map() };
  }

  /** An action that the outfit lacks is shown as it was first drawn. */
  async wear(id: string): Promise<void> {
    this.wanted = id;
    const outfit = this.outfits.find((each) => each.id === id);
    const strips = this.activities.map(
      async ({ row, strips: all }) =>
        [row, await this.imageAt((all.find(({ outfitId }) => outfitId === id) ?? all[0]).path)] as const,
    );
    const worn = {
      sheet: (outfit && (await this.imageAt(outfit.path))) ?? this.sheet,
      strips: new Map(await Promise.all(strips)),
    };
    if (this.wanted !== id) return;
    this.worn = worn;
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  draw(canvas: HTMLCanvasElement, cell: number): void {
    const picture = isExtraCell(cell) ? this.worn.strips.get(rowOf(cell)) : this.worn.sheet;
    // An outfit's own strip may have more frames or fewer, which are spread over the same time.
    const stretch =
      picture && isExtraCell(cell) ? framesOf(picture) / (this.lengths.get(rowOf(cell)) ?? 1) : 1;
    if (picture) drawCell(canvas, picture, firstCellOf(rowOf(cell)) + Math.floor(stretch * columnOf(cell)));
    else canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
  }
}
