// One drop has one budget for all that its archives hold, however many there are and however they are nested.
import type { Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import { unpackerFor } from './archives';
import { readBytes, type InputFile } from './file';
import { inMegabytes, LIMITS, MEGABYTE } from './limits';
import { contentsOf, type PackedFile } from './packedFile';
import { HEAD_BYTES } from './readers/formats';

/** Up to this much is unpacked on trust, so that the usual drop is read only once. */
const UNWEIGHED_BYTES = 50 * MEGABYTE;

/** It refuses the whole drop, where another Problem only sets one file aside. */
export class OverBudget extends Problem {}

interface Weight {
  readonly size: number;
  readonly count?: number;
}

class Tally {
  bytes = 0;
  entries = 0;

  add({ size, count = 1 }: Weight, file: string): void {
    if ((this.entries += count) > LIMITS.zipEntries)
      throw new OverBudget(msg('zip.tooManyFiles', { file, most: LIMITS.zipEntries }));
    if ((this.bytes += size) > LIMITS.zipUnpackedBytes)
      throw new OverBudget(msg('zip.tooLarge', { file, most: inMegabytes(LIMITS.zipUnpackedBytes) }));
  }
}

export class Budget {
  private readonly spent = new Tally();
  private weighed: Promise<void> | undefined;

  constructor(private readonly drop: readonly InputFile[]) {}

  /** To be awaited before a file of the archive `file` is unpacked. */
  async spend(packed: PackedFile, file: string): Promise<void> {
    this.spent.add(packed, file);
    if (this.spent.bytes > UNWEIGHED_BYTES) await (this.weighed ??= weighDrop(this.drop));
  }
}

/** Goes through every archive, and holds only the ones that it is inside. */
async function weighDrop(drop: readonly InputFile[]): Promise<void> {
  const tally = new Tally();
  for (const { path, blob } of drop) {
    const head = await readBytes({ path, blob: blob.slice(0, HEAD_BYTES) }).catch(() => null);
    if (head && blob.size <= LIMITS.fileBytes && unpackerFor(path, head))
      await weigh(await readBytes({ path, blob }), path, tally, 1);
  }
}

async function weigh(archive: Bytes, file: string, tally: Tally, depth: number): Promise<void> {
  const insides = new Map<string | undefined, Weight>();
  try {
    for await (const packed of unpackerFor(file, archive.subarray(0, HEAD_BYTES))?.(archive, file) ?? []) {
      tally.add(packed, file);
      // A hard link to an archive is unpacked all over again.
      const twin = insides.get(packed.sameAs);
      if (twin) tally.add(twin, file);
      if (depth === LIMITS.zipNesting || packed.size > LIMITS.fileBytes) continue;
      const { bytes, entries } = tally;
      const contents = await contentsOf(packed, (head) => !!unpackerFor(packed.path, head));
      await weigh(contents, `${file}/${packed.path}`, tally, depth + 1);
      insides.set(packed.path, twin ?? { size: tally.bytes - bytes, count: tally.entries - entries });
    }
  } catch (error) {
    // A damaged archive is reported when it is unpacked.
    if (error instanceof OverBudget) throw error;
  }
}
