// Writes the few chunks that a template needs, as docs/ase-file-specs.md in aseprite/aseprite gives them.
import { concatBytes } from '@noble/hashes/utils.js';
import { range, sumBy } from 'es-toolkit';
import { zlibSync } from 'fflate';
import type { Bytes } from '../../helpers/bytes';
import { present } from '../../helpers/lists';
import { CHUNK } from '../../import/readers/aseprite/chunks';
import type { Tag } from '../../import/readers/clip';
import type { Pixels, Size } from '../../pixels/pixels';

export interface AsepriteDocument extends Size {
  /** From the bottom up. */
  readonly layers: readonly { readonly name: string; readonly isLocked?: boolean }[];
  /** Each has a picture of the whole canvas for any of the layers. */
  readonly frames: readonly { readonly durationMs: number; readonly cels: readonly (Pixels | undefined)[] }[];
  readonly tags: readonly Tag[];
}

const MAGIC = { file: 0xa5e0, frame: 0xf1fa };
const HEADER_BYTES = 128;
/** Something to start with, since a file with no palette opens with black swatches. */
const SWATCHES = [30, 140, 250].flatMap((red, _, levels) =>
  levels.flatMap((green) => levels.map((blue) => [red, green, blue])),
);
const [VISIBLE, EDITABLE, HAS_LAYER_OPACITY, COMPRESSED_CEL] = [1, 2, 1, 2];

const little = (size: number, ...values: number[]): Uint8Array =>
  Uint8Array.from(values.flatMap((value) => range(size).map((at) => (value >>> (8 * at)) & 0xff)));
const zeros = (count: number): Uint8Array => new Uint8Array(count);

function text(value: string): Uint8Array {
  const bytes = new TextEncoder().encode(value);
  return concatBytes(little(2, bytes.length), bytes);
}

/** The parts, after four bytes that give the length of the whole. */
function sized(...parts: Uint8Array[]): Uint8Array {
  return concatBytes(little(4, 4 + sumBy(parts, ({ length }) => length)), ...parts);
}

export function writeAseprite({ width, height, layers, frames, tags }: AsepriteDocument): Bytes {
  const opening = [
    sized(
      little(2, CHUNK.palette),
      little(4, SWATCHES.length, 0, SWATCHES.length - 1),
      zeros(8),
      ...SWATCHES.map((colour) => little(1, 0, 0, ...colour, 255)),
    ),
    ...layers.map(({ name, isLocked }) =>
      sized(
        little(2, CHUNK.layer, isLocked ? VISIBLE : VISIBLE | EDITABLE, 0, 0, 0, 0, 0),
        little(1, 255),
        zeros(3),
        text(name),
      ),
    ),
    sized(
      little(2, CHUNK.tags, tags.length),
      zeros(8),
      ...tags.map(({ name, pages }) =>
        concatBytes(little(2, pages[0], pages[pages.length - 1]), zeros(13), text(name)),
      ),
    ),
  ];
  const cel = (layer: number, { data }: Pixels): Uint8Array =>
    sized(
      little(2, CHUNK.cel, layer, 0, 0),
      little(1, 255),
      little(2, COMPRESSED_CEL, 0),
      zeros(5),
      little(2, width, height),
      zlibSync(new Uint8Array(data)),
    );
  const body = frames.map(({ durationMs, cels }, at) => {
    const chunks = [
      ...(at === 0 ? opening : []),
      ...present(cels.map((pixels, layer) => pixels && cel(layer, pixels))),
    ];
    return sized(little(2, MAGIC.frame, chunks.length, durationMs, 0), little(4, chunks.length), ...chunks);
  });
  const header = concatBytes(
    little(2, MAGIC.file, frames.length, width, height, 32),
    little(4, HAS_LAYER_OPACITY),
  );
  return new Uint8Array(sized(header, zeros(HEADER_BYTES - 4 - header.length), ...body));
}
