import { zip } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Bytes } from '../helpers/bytes';
import { areaOf, sameRect, shifted } from '../pixels/geometry';
import { crop, wholeOf, type Pixels, type Size } from '../pixels/pixels';
import { keyOf, type Art, type Recipe, type SourceId, type Stored } from './project';
import type { SourceStore } from './sourceStore';
import { blobOfPart, partsOf, retouched } from './touches';

/** Art, with the pixels that it gives. */
export type Decoded = readonly [art: Art, pixels: Pixels];

export type LoadArt = (source: Bytes, name: string, arts: readonly Art[]) => Promise<Pixels[]>;

export const MOST_DECODED_MB = 384;
const MEGABYTE = 2 ** 20;

export function cacheOf<Value extends object>(
  megabytes: number,
  pixelsIn: (value: Value) => Size[],
): LRUCache<string, Value> {
  return new LRUCache<string, Value>({
    maxSize: megabytes * MEGABYTE,
    sizeCalculation: (value) => pixelsIn(value).reduce((bytes, size) => bytes + 4 * areaOf(size), 1),
  });
}

/** The art that is asked of one source at one time, so that the source is decoded once for all of it. */
interface Batch {
  readonly arts: Art[];
  readonly loaded: Promise<Pixels[]>;
}

/** Gives art's pixels, stored or cropped from its source, and retouched. */
export class ArtLoader {
  private readonly decoded = cacheOf<Decoded>(MOST_DECODED_MB, ([, pixels]) => [pixels]);
  private readonly loading = new Map<string, Promise<Pixels>>();
  private readonly gathering = new Map<string, Batch>();

  constructor(
    private readonly sources: SourceStore,
    private readonly loadArt: LoadArt,
  ) {}

  /** Takes art that has already been decoded, to save decoding it again. */
  prime(decoded: readonly Decoded[]): void {
    for (const each of decoded) this.decoded.set(keyOf(each[0]), each);
  }

  /** Frees the decoded art of every other blob. */
  keepOnly(wanted: ReadonlySet<SourceId>): void {
    for (const [key, [art]] of [...this.decoded]) if (!wanted.has(blobOfPart(art))) this.decoded.delete(key);
  }

  /** Retouches are laid on here, so that a brush stroke never waits for the source to be decoded. */
  async pixelsOf({ art, name }: Pick<Recipe, 'art' | 'name'>): Promise<Pixels> {
    const parts = new Map(
      await Promise.all(
        partsOf(art).map(async (part) => [keyOf(part), await this.part(part, name)] as const),
      ),
    );
    return retouched(art, (part) => parts.get(keyOf(part)) as Pixels);
  }

  private part(art: Art, name: string): Pixels | Promise<Pixels> {
    const key = keyOf(art);
    const known = this.decoded.get(key)?.[1] ?? this.loading.get(key);
    if (known) return known;
    const loaded = art.stored ? this.fromStore(art, art.stored, name) : this.fromSource(art, name);
    const pixels = loaded.finally(() => this.loading.delete(key));
    this.loading.set(key, pixels);
    return pixels;
  }

  private async fromStore(art: Art, stored: Stored, name: string): Promise<Pixels> {
    const [figure, area] = [await this.sources.figure(stored, name), shifted(art.crop, -stored.x, -stored.y)];
    const pixels = sameRect(area, wholeOf(figure)) ? figure : crop(figure, area);
    this.prime([[art, pixels]]);
    return pixels;
  }

  private async fromSource(art: Art, name: string): Promise<Pixels> {
    const { arts, loaded } = this.batchFor(art.source, name);
    const position = arts.push(art) - 1;
    return (await loaded)[position];
  }

  private batchFor(source: SourceId, name: string): Batch {
    const arts: Art[] = [];
    const load = async (): Promise<Pixels[]> => {
      const bytes = await this.sources.bytes(source).finally(() => this.gathering.delete(source));
      const loaded = await this.loadArt(bytes, name, arts);
      this.prime(zip(arts, loaded));
      return loaded;
    };
    const batch = this.gathering.get(source) ?? { arts, loaded: load() };
    this.gathering.set(source, batch);
    return batch;
  }
}
