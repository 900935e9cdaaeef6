import { joinBytes, type Bytes } from '../../helpers/bytes';
import { msg, Problem } from '../../messages';

// The blocks of a GIF, as the GIF89a specification gives them. Nothing here decodes a pixel.

const INTRODUCERS = { extension: 0x21, image: 0x2c };
const EXTENSIONS: Partial<Record<number, GifBlock['kind']>> = {
  0xf9: 'control',
  0xff: 'application',
  0xfe: 'comment',
  0x01: 'text',
};

interface GifBlock {
  readonly kind: 'control' | 'application' | 'comment' | 'image' | 'text' | 'unknown';
  /** From its introducer to its terminator. */
  readonly bytes: Bytes;
}

const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

/** The signature, the screen descriptor and the global palette. */
export const headOfGif = (bytes: Bytes): Bytes => bytes.subarray(0, 13 + paletteBytes(bytes[10]));

/** Up to the trailer, or whatever else follows the last whole block. It throws if the file stops before then. */
export function* gifBlocks(bytes: Bytes, file: string): Iterable<GifBlock> {
  const truncated = (): Problem => new Problem(msg('image.truncated', { file, format: 'GIF' }));
  for (let at = headOfGif(bytes).length; ;) {
    // Some encoders pad between blocks, and browsers do not mind.
    while (bytes[at] === 0) at++;
    if (at >= bytes.length) throw truncated();
    const [start, isImage] = [at, bytes[at] === INTRODUCERS.image];
    if (!isImage && bytes[at] !== INTRODUCERS.extension) return;

    at += isImage ? 11 + paletteBytes(bytes[at + 9]) : 2;
    while (bytes[at] > 0) at += bytes[at] + 1;
    if (++at > bytes.length) throw truncated();
    yield {
      kind: isImage ? 'image' : (EXTENSIONS[bytes[start + 1]] ?? 'unknown'),
      bytes: bytes.subarray(start, at),
    };
  }
}

/** What an application block holds after its name. */
export function payloadOf({ bytes }: GifBlock): Bytes {
  const parts: Bytes[] = [];
  for (let at = 3 + bytes[2]; bytes[at] > 0; at += bytes[at] + 1)
    parts.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
  return joinBytes(parts);
}
