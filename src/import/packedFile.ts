import type { Bytes } from '../helpers/bytes';
import { HEAD_BYTES } from './readers/formats';
import type { Encoding } from './text';

/** A file in an archive, which is not unpacked until it is read. It must be read or skipped before the next is asked for. */
export interface PackedFile {
  readonly path: string;
  /** As the archive declares it. Reading never gives more. */
  readonly size: number;
  /** How the archive's names were read. */
  readonly encoding?: Encoding;
  /** It is a hard link to the earlier file of this path, and has no contents of its own. */
  readonly sameAs?: string;
  /** Null for a folder or a symbolic link. */
  readonly open: (() => ReadableStream<Uint8Array>) | null;
}

export type ListFiles = (archive: Bytes, file: string) => AsyncIterable<PackedFile> | Iterable<PackedFile>;

/** All of it, or only its first bytes if those show that it is not wanted. */
export async function contentsOf(
  { size, open }: PackedFile,
  isWanted: (head: Uint8Array) => boolean = () => true,
): Promise<Bytes> {
  const reader = open?.().getReader();
  let [bytes, length] = [new Uint8Array(Math.min(size, HEAD_BYTES)), 0];
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    if (length + next.value.length > bytes.length) {
      bytes.set(next.value.subarray(0, bytes.length - length), length);
      if (!isWanted(bytes)) return (await reader?.cancel(), bytes);
      const head = bytes;
      (bytes = new Uint8Array(size)).set(head);
    }
    bytes.set(next.value, length);
    length += next.value.length;
  }
  return bytes;
}
