// Exported pixels never pass through a canvas, which premultiplies alpha and so alters soft edges.
import type { Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import { FORMAT_NAMES, MOST_MEGAPIXELS, readImageHeader, type ImageFormat } from './imageHeader';
import { loadedOnce } from './loadedOnce';
import type { Pixels } from './pixels';
import { noteCoded } from './swelling';
import { wasmOf, wasmOptions } from './wasmFiles';

type Decode = (file: ArrayBuffer) => Promise<Pixels>;

const DECODERS: Record<ImageFormat, () => Promise<Decode>> = {
  png: loadedOnce(async () => {
    const [{ default: decode, init }, { initSync }, file] = await Promise.all([
      import('@jsquash/png/decode.js'),
      import('@jsquash/png/codec/pkg/squoosh_png.js'),
      wasmOf('png'),
    ]);
    // `init` would have Node load all of `fetch`, only to find that the file is no Request.
    if (file) initSync(file);
    await init();
    return (file) => decode(file);
  }),
  webp: loadedOnce(async () => {
    const { default: decode, init } = await import('@jsquash/webp/decode.js');
    await init(await wasmOptions('webp'));
    return decode;
  }),
  jpeg: loadedOnce(async () => {
    const { default: decode, init } = await import('@jsquash/jpeg/decode.js');
    await init(await wasmOptions('jpeg'));
    // Despite its name, this option turns the picture the way its EXIF tag says.
    return (file) => decode(file, { preserveOrientation: true });
  }),
};

const webpEncoder = loadedOnce(async () => {
  const { default: encode, init } = await import('@jsquash/webp/encode.js');
  await init(await wasmOptions('webpEncoder'));
  return encode;
});

export const notAPicture = (bytes: Bytes, file: string): Problem =>
  new Problem(msg(bytes.length === 0 ? 'file.empty' : 'image.unknown', { file }));

/** Decodes a still picture by its bytes. `file` names it in the Problem that a bad one throws. */
export async function decodeImage(bytes: Bytes, file: string): Promise<Pixels> {
  const header = readImageHeader(bytes);
  if (!header) throw notAPicture(bytes, file);
  const format = FORMAT_NAMES[header.format];
  if (!header.complete) throw new Problem(msg('image.truncated', { file, format }));
  if (header.animated) throw new Problem(msg('image.animated', { file, format }));
  if (header.width * header.height > MOST_MEGAPIXELS * 1e6) {
    const { width, height } = header;
    throw new Problem(msg('image.tooLarge', { file, width, height, most: MOST_MEGAPIXELS }));
  }
  const decode = await DECODERS[header.format]();
  noteCoded(header);
  try {
    const { width, height, data } = await decode(bytes.slice().buffer);
    return { width, height, data };
  } catch {
    throw new Problem(msg('image.damaged', { file, format }));
  }
}

/**
 * Methods 2 to 4 are no smaller than 1, and 0 is nearly twice the size. Quality 26 is the lowest that looks more than
 * 16 rows back for repeats, and 76 reaches other rows of cells.
 */
const EFFORTS = {
  quick: { method: 1, quality: 0 },
  usual: { method: 1, quality: 26 },
  farSighted: { method: 1, quality: 76 },
  smallest: { method: 6, quality: 100 },
};
export type Effort = keyof typeof EFFORTS;

/** `exact` stops the encoder from writing colour into clear pixels, which hatch-pet's validator refuses. */
export function encodeLosslessWebp(pixels: Pixels, effort: Effort = 'usual'): Promise<Bytes> {
  return encodeWebp(pixels, { lossless: 1, exact: 1, ...EFFORTS[effort] });
}

export const MOST_WEBP_SIDE_PX = 16_383;

/** For pixels that only Petsmith will read. */
export const encodeLossless = (pixels: Pixels): Promise<Bytes> =>
  Math.max(pixels.width, pixels.height) > MOST_WEBP_SIDE_PX
    ? encodePng(pixels)
    : encodeLosslessWebp(pixels, 'quick');

/** Lossless but for rounding the colours of busy areas. `level` runs from 100, which is exact, to 0. */
export function encodeRoundedWebp(pixels: Pixels, level: number): Promise<Bytes> {
  return encodeWebp(pixels, { lossless: 1, exact: 1, ...EFFORTS.usual, near_lossless: level });
}

export function encodeLossyWebp(
  pixels: Pixels,
  { quality, alphaQuality }: { quality: number; alphaQuality: number },
): Promise<Bytes> {
  return encodeWebp(pixels, { quality, alpha_quality: alphaQuality });
}

async function encodeWebp(pixels: Pixels, options: Record<string, number>): Promise<Bytes> {
  const encode = await webpEncoder();
  noteCoded(pixels);
  return new Uint8Array(await encode(pixels as ImageData, options));
}

export async function encodePng(pixels: Pixels): Promise<Bytes> {
  // Its decoder's module is the encoder's too.
  await DECODERS.png();
  const { default: encode } = await import('@jsquash/png/encode.js');
  return new Uint8Array(await encode(pixels as ImageData));
}
