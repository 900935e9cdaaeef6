import type { Art } from '../atlas/project';
import type { Blobs } from '../atlas/sourceStore';
import { cutArt } from '../cutout/cutArt';
import { decodeMatte } from '../cutout/matte/matte';
import { bytesOf, type Bytes } from '../helpers/bytes';
import { groupBy, present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import type { Pixels } from '../pixels/pixels';
import { openClip } from './readers/openClip';

/** A job: decodes a source once for all the art that comes from it. */
export async function loadArt(
  source: Bytes,
  name: string,
  arts: readonly Art[],
  mattes: Blobs = new Map(),
): Promise<Pixels[]> {
  const loaded = new Map<Art, Pixels>();
  let page = 0;
  for await (const picture of (await openClip(source, name, arts[0].edition)).frames()) {
    for (const [id, same] of groupBy(
      arts.filter((art) => (art.page ?? 0) === page),
      (art) => art.matte,
    )) {
      const file = id && mattes.get(id);
      const matte = file ? decodeMatte(await bytesOf(file), picture) : undefined;
      for (const art of same) loaded.set(art, cutArt(picture, art, matte));
    }
    if (arts.every((art) => loaded.has(art))) return present(arts.map((art) => loaded.get(art)));
    page++;
  }
  throw new Problem(msg('project.sourceMissing'));
}
