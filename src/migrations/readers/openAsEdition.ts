import type { Bytes } from '../../helpers/bytes';
import type { Clip, Reader } from '../../import/readers/clip';
import { formatOf } from '../../import/readers/formats';
import { inSrgb } from '../../import/readers/openClip';
import { upright } from '../../import/readers/upright';
import { decodeText } from '../../import/text';
import { notAPicture } from '../../pixels/codecs';
import { EDITIONS } from './editions';

/** By the name of each format that the first two editions read in a way of their own. */
const EARLIEST: Partial<Record<string, Reader>> = {
  GIF: async (bytes, file) => (await import('./gif')).read(bytes, file),
  AVIF: async (bytes, file) => (await import('../../import/readers/avif')).readUnturned(bytes, file),
  // Every frame had the last one's palette, and tiles that lie in another file were taken for pixels.
  Aseprite: async (bytes, name) => {
    const file = (await import('../../import/readers/aseprite/chunks')).parseAseprite(bytes, name);
    const frames = file.frames.map((frame) => ({
      ...frame,
      palette: file.frames[file.frames.length - 1].palette,
      cels: frame.cels.map((cel) =>
        file.tilesets.has(file.layers[cel.layer]?.tileset) ? cel : { ...cel, masks: undefined },
      ),
    }));
    return (await import('../../import/readers/aseprite/read')).clipOfAseprite({ ...file, frames }, name);
  },
  // Hidden frames were frames.
  Piskel: async (bytes, file) => {
    const { piskel } = JSON.parse((await decodeText(bytes)).text) as { piskel: object };
    const shown = new TextEncoder().encode(JSON.stringify({ piskel: { ...piskel, hiddenFrames: [] } }));
    return (await import('../../import/readers/piskel')).read(shown, file);
  },
};

/** The file, as an earlier edition of the readers saw it. */
export async function openAsEdition(bytes: Bytes, file: string, edition: number): Promise<Clip> {
  const format = formatOf(bytes);
  if (!format?.load) throw notAPicture(bytes, file);
  const isEarliest = edition < EDITIONS.managesColourAndPages;
  const own =
    format.name === 'PSD' ? (await import('./psd')).readPsdAs(edition) : isEarliest && EARLIEST[format.name];
  const clip = await (own || (await format.load()).read)(bytes, file);
  if (!isEarliest) return inSrgb(upright(clip, bytes));
  return edition >= EDITIONS.turnsPngAndWebp && clip.durationsMs.length === 1 ? upright(clip, bytes) : clip;
}
