import type { Art } from '../atlas/project';
import { cutArt } from '../cutout/cutArt';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import type { Pixels } from '../pixels/pixels';
import { openClip } from './readers/formats';

/** A job: decodes a source once for all the art that comes from it. */
export async function loadArt(source: Bytes, name: string, arts: readonly Art[]): Promise<Pixels[]> {
  const loaded = new Map<Art, Pixels>();
  let page = 0;
  for await (const picture of (await openClip(source, name, arts[0].edition)).frames()) {
    for (const art of arts) if ((art.page ?? 0) === page) loaded.set(art, cutArt(picture, art));
    if (arts.every((art) => loaded.has(art))) return present(arts.map((art) => loaded.get(art)));
    page++;
  }
  throw new Problem(msg('project.sourceMissing'));
}
