import { zip } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { areaOf } from '../pixels/geometry';
import type { Pixels, Size } from '../pixels/pixels';
import { keyOf, type Art, type Recipe, type SourceId } from './project';
import { SourceStore, type Blobs } from './sourceStore';
import { partsOf, retouched } from './touches';

/** Art, with the pixels that it gives. */
export type Decoded = readonly [art: Art, pixels: Pixels];

export type LoadArt = (source: Bytes, name: string, arts: readonly Art[], mattes: Blobs) => Promise<Pixels[]>;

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

/** Gives art's pixels, cut from its source and retouched. */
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

  /** Frees the decoded art of every other source. */
  keepOnly(wanted: ReadonlySet<SourceId>): void {
    for (const [key, [art]] of [...this.decoded]) if (!wanted.has(art.source)) this.decoded.delete(key);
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
    const { arts, loaded } = this.batchFor(art, name);
    const position = arts.push(art) - 1;
    const pixels = loaded.then((all) => all[position]).finally(() => this.loading.delete(key));
    this.loading.set(key, pixels);
    return pixels;
  }

  private batchFor({ source, edition }: Art, name: string): Batch {
    const key = `${source} ${edition}`;
    const arts: Art[] = [];
    const load = async (): Promise<Pixels[]> => {
      const bytes = await Promise.resolve(source)
        .then(this.sources.bytes)
        .finally(() => this.gathering.delete(key));
      const mattes = new Map(present(arts.map(({ matte }) => matte)).map((id) => [id, this.sources.get(id)]));
      const loaded = await this.loadArt(bytes, name, arts, mattes);
      this.prime(zip(arts, loaded));
      return loaded;
    };
    const batch = this.gathering.get(key) ?? { arts, loaded: load() };
    this.gathering.set(key, batch);
    return batch;
  }
}
