import { bytesOf, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import type { SourceId } from './project';

/** Files by their hash. None may be backed by a file on disk, which the artist could change or delete. */
export type Blobs = ReadonlyMap<SourceId, Blob>;

/** The imported files that are in memory. */
export class SourceStore {
  private readonly blobs = new Map<SourceId, Blob>();

  get ids(): SourceId[] {
    return [...this.blobs.keys()];
  }

  add(blobs: Blobs): void {
    for (const [id, blob] of blobs) if (!this.blobs.has(id)) this.blobs.set(id, blob);
  }

  has(id: SourceId): boolean {
    return this.blobs.has(id);
  }

  get(id: SourceId): Blob {
    const blob = this.blobs.get(id);
    if (!blob) throw new Problem(msg('project.sourceMissing'));
    return blob;
  }

  bytes = (id: SourceId): Promise<Bytes> => bytesOf(this.get(id));

  keepOnly(wanted: ReadonlySet<SourceId>): void {
    for (const id of this.ids) if (!wanted.has(id)) this.blobs.delete(id);
  }
}
