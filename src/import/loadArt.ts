import type { Art } from '../atlas/project';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import { clearHiddenColour, crop, type Pixels } from '../pixels/pixels';
import { openClip } from './readers/openClip';

/** A job: decodes a source once for all the art that is a part of it, just as it is. */
export async function loadArt(source: Bytes, name: string, arts: readonly Art[]): Promise<Pixels[]> {
  const loaded = new Map<Art, Pixels>();
  let page = 0;
  for await (const picture of (await openClip(source, name)).frames()) {
    for (const art of arts.filter((each) => (each.page ?? 0) === page)) {
      const pixels = crop(picture, art.crop);
      clearHiddenColour(pixels);
      loaded.set(art, pixels);
    }
    if (arts.every((art) => loaded.has(art))) return present(arts.map((art) => loaded.get(art)));
    page++;
  }
  throw new Problem(msg('project.sourceMissing'));
}
