import { bytesOf, hashOf, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import type { decodeImage, encodeLossless } from '../pixels/codecs';
import type { Pixels, Point } from '../pixels/pixels';
import type { Project, SourceId, Stored } from './project';

/** Files by their hash. None may be backed by a file on disk, which the artist could change or delete. */
export type Blobs = ReadonlyMap<SourceId, Blob>;

export interface ProjectWithBlobs {
  readonly project: Project;
  readonly blobs: Blobs;
}

/** Turns what an earlier release stored into today's project, given the blobs that were stored with it. */
export type Migrate = (
  stored: unknown,
  blobs: Blobs,
  onProgress?: (done: number, total: number) => void,
) => Promise<ProjectWithBlobs>;

/** A figure is named by its pixels, since it is not encoded until it is saved. */
export async function storedAs({ width, height, data }: Pixels, { x, y }: Point): Promise<Stored> {
  const contents = await hashOf(new Uint8Array(data.buffer, data.byteOffset, data.length));
  return { hash: await hashOf(new TextEncoder().encode(`${width} ${height} ${contents}`)), x, y };
}

interface Entry {
  content: Blob | Pixels;
  encoding?: Promise<Blob>;
}

interface Codecs {
  readonly decodeImage: typeof decodeImage;
  readonly encodeLossless: typeof encodeLossless;
}

/** The imported files and the stored figures that are in memory. */
export class SourceStore {
  private readonly kept = new Map<SourceId, Entry>();
  /** A figure that is in no pet yet, such as that of a fix on offer, lasts for as long as any art refers to it. */
  private readonly figures = new Map<SourceId, WeakRef<Entry>>();
  private readonly byArt = new WeakMap<Stored, Entry>();
  private readonly holds = new Set<Entry[]>();

  constructor(private readonly codecs: Codecs) {}

  get ids(): SourceId[] {
    return [...this.kept.keys()];
  }

  add(blobs: Blobs): void {
    for (const [id, blob] of blobs) this.kept.set(id, this.find(id) ?? { content: blob });
  }

  addFigure(stored: Stored, pixels: Pixels): void {
    const entry = this.find(stored.hash) ?? { content: pixels };
    this.kept.set(stored.hash, entry);
    this.figures.set(stored.hash, new WeakRef(entry));
    this.byArt.set(stored, entry);
    for (const held of this.holds) held.push(entry);
  }

  /** Figures that are added while `work` runs last until it ends, since only another thread may refer to them. */
  async holding<Result>(work: () => Promise<Result>): Promise<Result> {
    const held: Entry[] = [];
    this.holds.add(held);
    return work().finally(() => this.holds.delete(held));
  }

  /** For art that is a copy of that which the figure was made for. */
  keepWith(stored: Stored): void {
    const entry = this.find(stored.hash);
    if (entry) this.byArt.set(stored, entry);
  }

  has(id: SourceId): boolean {
    return !!this.find(id);
  }

  async blob(id: SourceId): Promise<Blob> {
    const entry = this.entryOf(id);
    if (entry.content instanceof Blob) return entry.content;
    return (entry.encoding ??= this.codecs
      .encodeLossless(entry.content)
      .then((bytes) => (entry.content = new Blob([bytes])))
      .finally(() => (entry.encoding = undefined)));
  }

  bytes = async (id: SourceId): Promise<Bytes> => bytesOf(await this.blob(id));

  /** `name` is for the message, should it be damaged. */
  async figure({ hash }: Stored, name: string): Promise<Pixels> {
    const { content } = this.entryOf(hash);
    return content instanceof Blob ? this.codecs.decodeImage(await bytesOf(content), name) : content;
  }

  keepOnly(wanted: ReadonlySet<SourceId>): void {
    for (const [id, figure] of this.figures) {
      const entry = figure.deref();
      if (entry) this.kept.set(id, entry);
      else this.figures.delete(id);
    }
    for (const id of this.ids) if (!wanted.has(id)) this.kept.delete(id);
  }

  private find = (id: SourceId): Entry | undefined => this.kept.get(id) ?? this.figures.get(id)?.deref();

  private entryOf(id: SourceId): Entry {
    const entry = this.find(id);
    if (!entry) throw new Problem(msg('project.sourceMissing'));
    return entry;
  }
}
