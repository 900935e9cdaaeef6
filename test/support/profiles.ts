// Colour profiles, and files of every kind that carry one.
import {
  ColorProfile,
  ColorSpace,
  ImageMagick,
  initializeImageMagick,
  MagickImage,
  MagickImageCollection,
  type IMagickImage,
  type MagickFormat,
} from '@imagemagick/magick-wasm';
import { once } from 'es-toolkit';
import type { Bytes } from '../../src/helpers/bytes';
import { encodePng } from '../../src/pixels/codecs';
import type { Pixels } from '../../src/pixels/pixels';
import { wasmOf } from '../../src/pixels/wasmFiles';
import { ascii, big, zeros } from './bytes';

const fixed = (...values: number[]) => big(4, ...values.map((value) => Math.round(value * 65536)));

/** A display profile with sRGB's curve. The primaries are in XYZ, adapted to D50. */
function profileOf(primaries: number[][]): Bytes {
  const xyz = (values: number[]) => [...ascii('XYZ '), ...zeros(4), ...fixed(...values)];
  const curve = [
    ...ascii('para'),
    ...zeros(4),
    ...big(2, 3, 0),
    ...fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045),
  ];
  const white = [0.9642, 1, 0.8249];
  const tags: [string, number[]][] = [
    ['wtpt', xyz(white)],
    ...[...'rgb'].flatMap((name, at): [string, number[]][] => [
      [`${name}XYZ`, xyz(primaries[at])],
      [`${name}TRC`, curve],
    ]),
  ];
  let end = 132 + 12 * tags.length;
  const table = tags.flatMap(([name, body]) => [
    ...ascii(name),
    ...big(4, (end += body.length) - body.length, body.length),
  ]);
  const head = [
    ...big(4, end, 0, 0x04000000),
    ...ascii('mntrRGB XYZ '),
    ...zeros(12),
    ...ascii('acsp'),
    ...zeros(28),
    ...fixed(...white),
    ...zeros(48),
  ];
  return Uint8Array.from([...head, ...big(4, tags.length), ...table, ...tags.flatMap(([, body]) => body)]);
}

export const SRGB = profileOf([
  [0.4361, 0.2225, 0.0139],
  [0.3851, 0.7169, 0.0971],
  [0.1431, 0.0606, 0.7141],
]);
export const DISPLAY_P3 = profileOf([
  [0.5151, 0.2412, -0.0011],
  [0.292, 0.6922, 0.0419],
  [0.1571, 0.0666, 0.7841],
]);

const started = once(async () => initializeImageMagick(await wasmOf('magick')));

/** `picture` as ImageMagick writes it. A profile only labels the numbers, and converts nothing. */
export async function writtenAs(
  format: MagickFormat,
  picture: Pixels,
  { icc = null as Bytes | null, isInk = false, prepare = (image: IMagickImage): unknown => image } = {},
): Promise<Bytes> {
  await started();
  return ImageMagick.read(await encodePng(picture), (image) => {
    if (icc) image.setProfile(new ColorProfile(icc));
    if (isInk) image.colorSpace = ColorSpace.CMYK;
    image.quality = format === 'AVIF' ? 95 : 100;
    prepare(image);
    return image.write(format, (bytes) => new Uint8Array(bytes));
  });
}

/** A TIFF as Photoshop saves one: the flat picture, with its layers in a tag beside it. */
export async function layeredTiff(flat: Pixels, layers: readonly Pixels[]): Promise<Bytes> {
  await started();
  const files = await Promise.all([flat, ...layers].map(encodePng));
  return MagickImageCollection.use((images) => {
    images.push(...files.map((file) => MagickImage.create(file)));
    images[0].settings.setDefine('tiff:write-layers', 'true');
    return images.write('TIFF', (bytes) => new Uint8Array(bytes));
  });
}
